package variants

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"scrip/events"
)

// vocabulary is all that some release can read in a log. A game at one of that
// release's revisions is held to it, so that it stays open to a player who has not
// upgraded. Whatever is added to an event, a component or a title's house rules is
// missing here, and so is refused in such a game without any further mark.
type vocabulary struct {
	// Each of the lines has a Go type and then its keys, or TYPE.KEY and then the values of
	// a key that has a fixed set of them. House rules are under rules.TITLE and rules.KEY.
	lines []string
	// surveys remembers what needs a look in each type of event. In most nothing does,
	// so a line of an old log costs little more than a look-up.
	surveys sync.Map
}

// vocabularyIn reads a file of the folder vocabulary when it is first needed.
func vocabularyIn(file string) func() *vocabulary {
	return sync.OnceValue(func() *vocabulary {
		text, _ := files.ReadFile("vocabulary/" + file) // A test reads each.
		return &vocabulary{lines: strings.Split(string(text), "\n")}
	})
}

// words lists what may stand under a name.
func (v *vocabulary) words(name string) (words []string, listed bool) {
	for _, line := range v.lines {
		if rest, ok := strings.CutPrefix(line, name); ok && (rest == "" || rest[0] == ' ') {
			return strings.Fields(rest), true
		}
	}
	return nil, false
}

// allows reports whether a word may stand under a name. Any may, if the name is not listed.
func (v *vocabulary) allows(name, word string) bool {
	words, listed := v.words(name)
	return !listed || word == "" || slices.Contains(words, word) || slices.ContainsFunc(words, func(w string) bool { return sameKey(w, word) })
}

// switches leaves out the house rules, and the choices, that came later.
func (v *vocabulary) switches(title events.Title, all []Switch) []Switch {
	if v == nil {
		return all
	}
	all = slices.DeleteFunc(all, func(s Switch) bool { return !v.allows("rules."+string(title), s.Key) })
	for i, s := range all {
		all[i].Choices = slices.DeleteFunc(slices.Clone(s.Choices), func(choice string) bool { return !v.allows("rules."+s.Key, choice) })
	}
	return all
}

// laterKey is the path of the first key or value that came later, in a table that
// is read into a type. It is empty if there is none.
func (v *vocabulary) laterKey(path string, into reflect.Type, value any) string {
	for into.Kind() == reflect.Pointer {
		into = into.Elem()
	}
	list, _ := value.([]any)
	entries, _ := value.(table)
	var later string
	switch into.Kind() {
	case reflect.Slice, reflect.Array, reflect.Map:
		for i := 0; i < len(list) && later == ""; i++ {
			later = v.laterKey(below(path, fmt.Sprint(i)), into.Elem(), list[i])
		}
		for _, key := range entries.keys() {
			if later == "" {
				later = v.laterKey(below(path, key), into.Elem(), entries[key])
			}
		}
	case reflect.Struct:
		for _, key := range entries.keys() {
			if later == "" {
				later = v.laterField(below(path, key), into, key, entries[key])
			}
		}
	}
	return later
}

// laterField is laterKey for one key of a struct.
func (v *vocabulary) laterField(path string, of reflect.Type, key string, value any) string {
	if key == "add" || key == "remove" {
		return ""
	}
	if !v.allows(of.String(), key) {
		return path
	}
	for name, index := range fieldsOf(of) {
		if !sameKey(name, key) {
			continue
		}
		values, isList := value.([]any)
		if !isList {
			values = []any{value}
		}
		if slices.ContainsFunc(values, func(word any) bool { return !v.allows(of.String()+"."+name, fmt.Sprint(word)) }) {
			return path
		}
		return v.laterKey(path, of.FieldByIndex(index).Type, value)
	}
	return ""
}

// tooNew refuses a key that the game's revision lacks.
func (s *Setup) tooNew(key string) *Error {
	return invalid(key, "revision %d of %s does not have this; a new game at revision %d does", s.Revision, s.Title.Label, s.Title.Revision)
}

// checkVocabulary refuses a variant with a key or value that the game's revision lacks.
func (s *Setup) checkVocabulary(v *Variant) error {
	if s.known == nil {
		return nil
	}
	later := s.known.laterKey("", reflect.TypeOf(s.Components), v.components)
	if later == "" && s.Start != nil {
		later = s.known.laterKey("start", reflect.TypeOf(s.Start), v.start)
	}
	if later != "" {
		return s.tooNew(later)
	}
	return nil
}
