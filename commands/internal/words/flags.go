package words

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// FlagKind says what follows a flag.
type FlagKind int

// A flag takes one value, or none, or one each time that it is given.
const (
	Value FlagKind = iota
	Switch
	List
)

// Flag describes a flag. It is plain data, so that a move can have flags where
// there is no command line.
type Flag struct {
	Name    string
	Aliases []string
	Kind    FlagKind
	// About is a line of help, with the name of the value in backquotes.
	About string
	// Commas is set for a list with commas, which may be typed with spaces beside them.
	Commas bool
	// Variable is the environment variable that stands in for the flag, if any.
	Variable string
}

// ValueName is what help calls the flag's value, or "" for a switch.
func (f Flag) ValueName() string {
	_, after, _ := strings.Cut(f.About, "`")
	name, _, _ := strings.Cut(after, "`")
	return name
}

// IsFlag reports whether a word is meant as a flag. "-", "-3" and "- so" are not.
func IsFlag(word string) bool {
	name := strings.TrimLeft(word, "-")
	return name != word && name != "" && unicode.IsLetter(rune(name[0]))
}

// TakeFlags takes the given flags out of a line, wherever they stand before a
// "--", and returns each as one word, "--name=value" or "--name".
func TakeFlags(line []string, flags []Flag) (taken, rest []string, err error) {
	for i := 0; i < len(line); i++ {
		word := line[i]
		if word == "--" {
			return taken, append(rest, line[i:]...), nil
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(word, "-"), "=")
		name = strings.ToLower(name)
		at := slices.IndexFunc(flags, func(f Flag) bool { return f.Name == name || slices.Contains(f.Aliases, name) })
		if at < 0 || !IsFlag(word) {
			rest = append(rest, word)
			continue
		}
		if !hasValue && flags[at].Kind != Switch {
			if i++; i == len(line) {
				return nil, nil, Errorf("%s needs a value.", word)
			}
			value, hasValue = line[i], true
		}
		if flags[at].Commas {
			more := restOfList(value, line[i+1:])
			value, i = value+strings.Join(more, ""), i+len(more)
		}
		if word = "--" + flags[at].Name; hasValue {
			word += "=" + value
		}
		taken = append(taken, word)
	}
	return taken, rest, nil
}

// restOfList is the words at the start of a line that commas join to a list.
func restOfList(list string, line []string) []string {
	for i, word := range line {
		if IsFlag(word) || !strings.HasSuffix(list, ",") && !strings.HasPrefix(word, ",") {
			return line[:i]
		}
		list = word
	}
	return line
}

// Arguments is what TakeFlags left, without the "--". A flag still among them
// is none of flags, and so an error.
func Arguments(rest []string, flags []Flag) ([]string, error) {
	for i, word := range rest {
		if word == "--" {
			return slices.Concat(rest[:i], rest[i+1:]), nil
		}
		if IsFlag(word) {
			name, _, _ := strings.Cut(word, "=")
			return nil, Unknown("flag", name, FlagNames(flags))
		}
	}
	return rest, nil
}

// FlagNames lists flags as they are typed.
func FlagNames(flags []Flag) (names []string) {
	for _, f := range flags {
		names = append(names, "--"+f.Name)
	}
	return names
}

// Given holds the values of the flags on a line, by name.
type Given map[string][]string

// IsSet reports whether a flag was given.
func (g Given) IsSet(name string) bool { return len(g[name]) > 0 }

// StringSlice lists all the values that a flag was given.
func (g Given) StringSlice(name string) []string { return g[name] }

// String is the last value that a flag was given, or "".
func (g Given) String(name string) string {
	if !g.IsSet(name) {
		return ""
	}
	return g[name][len(g[name])-1]
}

// Bool reports whether a switch is on.
func (g Given) Bool(name string) bool {
	on, _ := strconv.ParseBool(g.String(name))
	return on
}

// Parse reads the flags of a line that urfave/cli does not see, such as a line
// of a script.
func Parse(line []string, flags []Flag) (given Given, args []string, err error) {
	taken, rest, err := TakeFlags(line, flags)
	if err != nil {
		return nil, nil, err
	}
	given = Given{}
	for _, word := range taken {
		name, value, hasValue := strings.Cut(word[2:], "=")
		isSwitch := slices.ContainsFunc(flags, func(f Flag) bool { return f.Name == name && f.Kind == Switch })
		if !hasValue {
			value = "true"
		} else if _, err := strconv.ParseBool(value); isSwitch && err != nil {
			return nil, nil, Errorf("--%s cannot be %q.", name, value)
		}
		given[name] = append(given[name], value)
	}
	args, err = Arguments(rest, flags)
	return given, args, err
}
