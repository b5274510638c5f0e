package variants

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Error is a variant, a --set flag or a header that cannot be played.
type Error struct {
	// Source is the file or flag that the fault is in, if it is in one.
	Source string `json:"source,omitzero"`
	// Key is the dotted path to the fault, such as "jobs.doctor.salary".
	Key     string `json:"key,omitzero"`
	Problem string `json:"problem"`
	// Nearest is the valid key or value that is most like the one given.
	Nearest string `json:"nearest,omitzero"`
}

func (e *Error) Error() string {
	parts := slices.DeleteFunc([]string{e.Source, e.Key, e.Problem}, func(s string) bool { return s == "" })
	text := strings.Join(parts, ": ")
	if e.Nearest != "" {
		text += "; the nearest valid one is " + e.Nearest
	}
	return text
}

// invalid refuses the value of a key.
func invalid(key, format string, args ...any) *Error {
	return &Error{Key: key, Problem: fmt.Sprintf(format, args...)}
}

// unknown refuses a name that is not among the valid ones. What is a noun for it.
func unknown(key, what, name string, valid []string) *Error {
	name = clip(name)
	e := invalid(key, "there is no %s %q", what, name)
	if len(valid) > 0 {
		// A name cut short, or with more around it, is nearer than its length suggests.
		distance := func(candidate string) int {
			a, b := strings.ToLower(name), strings.ToLower(candidate)
			d := levenshtein.ComputeDistance(a, b)
			if min(len(a), len(b)) > 2 && (strings.Contains(a, b) || strings.Contains(b, a)) {
				return min(d, 2)
			}
			return d
		}
		e.Nearest = slices.MinFunc(valid, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	}
	return e
}

// within refuses a number outside low to high.
func within[N ~int | ~int64](key string, n, low, high N) error {
	if low <= n && n <= high {
		return nil
	}
	e := invalid(key, "%d is not from %d to %d", n, low, high)
	e.Nearest = fmt.Sprint(min(max(n, low), high))
	return e
}

// pick finds a name among the valid ones, in any letter case.
func pick(key, what, name string, valid []string) (int, error) {
	i := slices.Index(valid, name)
	if i < 0 {
		i = slices.IndexFunc(valid, func(v string) bool { return sameKey(v, name) })
	}
	if i < 0 {
		return 0, unknown(key, what, name, valid)
	}
	return i, nil
}

// from says where a fault lies, unless the fault says so already.
func from(source string, err error) error {
	if err == nil {
		return nil
	}
	e, ok := errors.AsType[*Error](err)
	if !ok {
		return &Error{Source: source, Problem: err.Error()}
	}
	located := *e
	located.Source = cmp.Or(e.Source, source)
	return &located
}

// sameKey reports whether two names differ only in letter case, or in what
// stands between their words.
func sameKey(a, b string) bool {
	join := func(r rune) rune {
		if r == '-' || r == ' ' {
			return '_'
		}
		return r
	}
	return strings.EqualFold(strings.Map(join, a), strings.Map(join, b))
}

// clip shortens a user's text for a message.
func clip(text string) string { return fmt.Sprintf("%.60s", text) }

// below is the path of a key within another.
func below(path, key string) string {
	if path == "" {
		return clip(key)
	}
	return path + "." + clip(key)
}

// counted refuses a list that is too short or too long.
func counted(key string, n, low, high int) error {
	if n < low || n > high {
		return invalid(key, "has %d entries, and needs %d to %d", n, low, high)
	}
	return nil
}

// oneOf refuses a word that is not among the valid ones, and mends its letter case.
func oneOf[W ~string](key, what string, word *W, valid ...W) error {
	names := make([]string, len(valid))
	for i, v := range valid {
		names[i] = string(v)
	}
	i, err := pick(key, what, string(*word), names)
	if err == nil {
		*word = valid[i]
	}
	return err
}

// respell puts each name into the spelling that it has among the valid ones.
func respell(key, what string, names, valid []string) error {
	for i := range names {
		if err := oneOf(key, what, &names[i], valid...); err != nil {
			return err
		}
	}
	return nil
}

// under puts a key in front of the path of a fault. Paths are built only for
// faults, since every command scans its title.
func under(key string, err error) error {
	if err == nil {
		return nil
	}
	e, ok := errors.AsType[*Error](err)
	if !ok {
		return invalid(key, "%v", err)
	}
	e.Key = strings.TrimSuffix(clip(key)+"."+e.Key, ".")
	return e
}
