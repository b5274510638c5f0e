package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"scrip/events"
	"scrip/events/prose"
)

// Exact finds a name in any letter case. Kind says what it names, as "hex".
func Exact[T ~string](kind, typed string, names []T) (T, error) {
	return find(kind, typed, names, alone, false)
}

// Match is Exact, but also takes a prefix that only one name has.
func Match[T ~string](kind, typed string, names []T) (T, error) {
	return find(kind, typed, names, alone, true)
}

// MatchAmong is Match for things that have several names, their id first.
func MatchAmong[T any](kind, typed string, things []T, names func(T) []string) (T, error) {
	return find(kind, typed, things, names, true)
}

func alone[T ~string](name T) []string { return []string{string(name)} }

func find[T any](kind, typed string, things []T, names func(T) []string, byPrefix bool) (found T, err error) {
	if i := slices.IndexFunc(things, func(thing T) bool { return names(thing)[0] == typed }); i >= 0 {
		return things[i], nil
	}
	folded := events.FoldName(typed)
	var ids, begun []string
	for _, thing := range things {
		spellings, begins := names(thing), false
		for _, name := range spellings {
			if name = events.FoldName(name); name == folded {
				return thing, nil
			}
			begins = begins || byPrefix && folded != "" && strings.HasPrefix(name, folded)
		}
		if ids = append(ids, spellings[0]); begins {
			found, begun = thing, append(begun, spellings[0])
		}
	}
	switch len(begun) {
	case 0:
		return found, Unknown(kind, typed, ids)
	case 1:
		return found, nil
	}
	return found, Errorf("%q could be %s. Type more of the name.", typed, prose.List(begun, "or"))
}

// Unknown says that there is no such name, and offers the nearest or, if they
// are few, all of them.
func Unknown(kind, typed string, names []string) *Error {
	const few = 12
	err := Errorf("There is no %s %q.", kind, clip(typed))
	if nearest := likeliest(typed, names); nearest != "" {
		err.Message += " Did you mean " + nearest + "?"
	} else if len(names) > 0 && len(names) <= few {
		err.Message += " Choose " + prose.List(names, "or") + "."
	}
	return err
}

// likeliest is the name that was probably meant, or "": one slip is allowed for
// every three letters.
func likeliest(typed string, names []string) (nearest string) {
	typed = events.FoldName(clip(strings.TrimLeft(typed, "-")))
	best := (utf8.RuneCountInString(typed)+1)/3 + 1
	for _, name := range names {
		if n := slips(typed, events.FoldName(strings.TrimLeft(name, "-"))); n < best {
			nearest, best = name, n
		}
	}
	return nearest
}

// slips is the edit distance, but jumbled letters or a name cut short are one slip.
func slips(typed, name string) int {
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	n := levenshtein.ComputeDistance(typed, name)
	if strings.HasPrefix(name, typed) || slices.Equal(letters(typed), letters(name)) {
		return min(n, 1)
	}
	return n
}

// clip shortens what was typed, for a message or a comparison.
func clip(typed string) string { return fmt.Sprintf("%.70s", typed) }
