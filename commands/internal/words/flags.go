package words

import (
	"flag"
	"slices"
	"strings"
	"unicode"

	"github.com/urfave/cli/v2"
)

// IsFlag reports whether a word is meant as a flag. "-", "-3" and "- so" are not.
func IsFlag(word string) bool {
	name := strings.TrimLeft(word, "-")
	return name != word && name != "" && unicode.IsLetter(rune(name[0]))
}

// TakeFlags takes the given flags out of a line, wherever they stand before a
// "--", and returns each as one word, "--name=value" or "--name".
func TakeFlags(line []string, flags []cli.Flag) (taken, rest []string, err error) {
	for i := 0; i < len(line); i++ {
		word := line[i]
		if word == "--" {
			return taken, append(rest, line[i:]...), nil
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(word, "-"), "=")
		name = strings.ToLower(name)
		at := slices.IndexFunc(flags, func(f cli.Flag) bool { return slices.Contains(f.Names(), name) })
		if at < 0 || !IsFlag(word) {
			rest = append(rest, word)
			continue
		}
		if !hasValue && TakesValue(flags[at]) {
			if i++; i == len(line) {
				return nil, nil, Errorf("%s needs a value.", word)
			}
			value, hasValue = line[i], true
		}
		if word = "--" + flags[at].Names()[0]; hasValue {
			word += "=" + value
		}
		taken = append(taken, word)
	}
	return taken, rest, nil
}

// TakesValue reports whether a flag is followed by a value.
func TakesValue(f cli.Flag) bool {
	described, ok := f.(cli.DocGenerationFlag)
	return ok && described.TakesValue()
}

// Arguments is what TakeFlags left, without the "--". A flag still among them
// is none of flags, and so an error.
func Arguments(rest []string, flags []cli.Flag) ([]string, error) {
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
func FlagNames(flags []cli.Flag) (names []string) {
	for _, f := range flags {
		names = append(names, "--"+f.Names()[0])
	}
	return names
}

// Parse reads the flags of a line that urfave/cli does not see, such as a line
// of a script.
func Parse(line []string, flags []cli.Flag) (values *cli.Context, args []string, err error) {
	taken, rest, err := TakeFlags(line, flags)
	if err != nil {
		return nil, nil, err
	}
	if args, err = Arguments(rest, flags); err != nil {
		return nil, nil, err
	}
	set := flag.NewFlagSet("", flag.ContinueOnError)
	for _, f := range flags {
		if err := f.Apply(set); err != nil {
			return nil, nil, Errorf("%v", err)
		}
	}
	for _, word := range taken {
		name, value, hasValue := strings.Cut(word[2:], "=")
		if !hasValue {
			value = "true"
		}
		if err := set.Set(name, value); err != nil {
			return nil, nil, Errorf("--%s cannot be %q.", name, value)
		}
	}
	return cli.NewContext(nil, set, nil), args, nil
}

// Repeated is the value of a cli.GenericFlag that may be given several times.
// Unlike a slice flag it does not split at commas, which amounts hold.
type Repeated []string

// Set implements flag.Value.
func (r *Repeated) Set(value string) error {
	*r = append(*r, value)
	return nil
}

func (r *Repeated) String() string { return strings.Join(*r, " ") }

// Repeats reads a Repeated flag.
func Repeats(values *cli.Context, name string) []string {
	if repeated, ok := values.Generic(name).(*Repeated); ok {
		return *repeated
	}
	return nil
}
