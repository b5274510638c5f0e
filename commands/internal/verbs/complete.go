package verbs

import (
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/projection"
	"scrip/variants"
)

// Complete lists the words that may follow a command and the words typed after it. For
// no command it lists the commands. With a game, which may be nil, moves are completed
// from its offers, and the arguments of views from its names. The prompt and the shell both use it.
func (l List) Complete(game *projection.Log, v *Verb, typed []string) []string {
	if v == nil {
		return l.usable(game)
	}
	if v.Name == "help" {
		return append(l.Names(), TitleNames()...)
	}
	flags := v.AllFlags()
	_, args, err := words.TakeFlags(typed, flags)
	if err != nil {
		return valuesOf(game, typed[len(typed)-1], flags)
	}
	var found []string
	if game != nil && moves.Exists(v.Name) {
		found = session.NextWords(game, append([]string{v.Name}, args...))
	} else if places := strings.Fields(v.Syntax); game != nil && len(args) < len(places) {
		found = session.NamesOf(game, strings.Trim(places[len(args)], "[]"))
	}
	if len(found) == 0 && len(args) == 0 {
		found = keywords(v)
	}
	return append(found, words.FlagNames(flags)...)
}

// usable lists the commands, without the moves that are not legal now.
func (l List) usable(game *projection.Log) []string {
	if game == nil {
		return l.Names()
	}
	legal := session.NextWords(game, nil)
	return slices.DeleteFunc(l.Names(), func(name string) bool { return l.Named(name).Group.IsFamily() && !slices.Contains(legal, name) })
}

// keywords are the words that a command's help spells out, as in "yes|no".
func keywords(v *Verb) (found []string) {
	for _, u := range v.Usages() {
		for word := range strings.FieldsFuncSeq(u.Syntax, func(r rune) bool { return strings.ContainsRune(" |[].", r) }) {
			if word[0] >= 'a' && word[0] <= 'z' {
				found = append(found, word)
			} else if word == "TITLE" {
				found = append(found, TitleNames()...)
			}
		}
	}
	return found
}

// valuesOf lists what a flag may be followed by: the named variants, the choices that
// its help spells out, as `yes|no|ask`, or the game's names for its kind of value.
func valuesOf(game *projection.Log, typed string, flags []words.Flag) []string {
	at := slices.IndexFunc(flags, func(f words.Flag) bool { return typed == "--"+f.Name })
	if at < 0 {
		return nil
	}
	switch value := flags[at].ValueName(); {
	case typed == "--variant":
		return variants.Names()
	case value == strings.ToLower(value):
		return strings.Split(value, "|")
	case game == nil || typed == "--job":
		return nil
	case typed == "--at":
		return session.NamesOf(game, "ROUND")
	default:
		return session.NamesOf(game, value)
	}
}

// TitleNames lists the titles as they are typed.
func TitleNames() (names []string) {
	for _, title := range variants.Titles() {
		names = append(names, string(title.Name))
	}
	return names
}
