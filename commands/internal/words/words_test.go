package words

import (
	"fmt"
	"strings"
	"testing"
)

func TestNumber(t *testing.T) {
	for word, want := range map[string]int64{"7": 7, "$1,000": 1000, "¥65": 65, "£1,234,567": 1234567, "L.100": 100, "67G": 67} {
		if got, err := Number[int64]("a price", word); got != want || err != nil {
			t.Errorf("%s is %d, %v; want %d", word, got, err, want)
		}
	}
	for _, word := range []string{"", "$", "-3", "1,5", "1.000", "1e3", "0x10", ",000", "9007199254740992", "99999999999999999999"} {
		if got, err := Number[int64]("a price", word); err == nil {
			t.Errorf("%q is taken for %d", word, got)
		}
	}
}

func TestMatch(t *testing.T) {
	names := []string{"Anna", "Ann", "Zoë", "Mary Lou", "Margot"}
	for typed, want := range map[string]string{
		"ann": "Ann", "ANNA": "Anna", "z": "Zoë", "ZOE\u0308": "Zoë", "mary  lou": "Mary Lou",
		"mar":    `"mar" could be Mary Lou or Margot. Type more of the name.`,
		"Magrot": `There is no player "Magrot". Did you mean Margot?`,
		"":       `There is no player "". Choose Anna, Ann, Zoë, Mary Lou or Margot.`,
	} {
		got, err := Match("player", typed, names)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
	if got, err := Exact("hex", "h1", []string{"H10"}); err == nil {
		t.Errorf("Exact takes a prefix of %s", got)
	}
}

func TestParse(t *testing.T) {
	for line, want := range map[string]string{
		"a --keep 5 b --ask": "[a b] 5 true",
		"-k=5 -3 - a":        "[-3 - a] 5 false",
		"a -- --keep 5":      "[a --keep 5]  false",
		"--keep --ask":       "[] --ask false",
		"--keep":             "--keep needs a value.",
		"--kep 5":            `There is no flag "--kep". Did you mean --keep?`,
		"--ask=perhaps":      `--ask cannot be "perhaps".`,
	} {
		values, args, err := Parse(strings.Fields(line),
			[]Flag{{Name: "keep", Aliases: []string{"k"}}, {Name: "ask", Kind: Switch}})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%v %s %v", args, values.String("keep"), values.Bool("ask"))
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", line, got, want)
		}
	}
}
