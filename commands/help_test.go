package commands

import (
	"slices"
	"strings"
	"testing"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
)

func TestEveryCommandHasHelpThatFits(t *testing.T) {
	overview := mustRun(t, "", "help")
	pages := []string{overview}
	for _, name := range allVerbs().Names() {
		if !strings.Contains(overview, "\n  "+name+" ") {
			t.Errorf("help does not list %s", name)
		}
		page := mustRun(t, "", "help", name)
		if again := mustRun(t, "", name, "--help"); again != page || !strings.Contains(page, "\nExamples\n  scrip ") {
			t.Errorf("help %s has no example, or is not %s --help:\n%s", name, name, page)
		}
		pages = append(pages, page)
	}
	for line := range strings.SplitSeq(strings.Join(pages, ""), "\n") {
		if len([]rune(line)) > screen.Width {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestEveryExampleIsItsOwnCommandWithKnownFlags(t *testing.T) {
	for _, u := range usages(allVerbs()) {
		if u.Summary == "" || len(u.Examples) == 0 {
			t.Errorf("%s lacks a summary or an example", u.Name)
		}
		for _, example := range u.Examples {
			line, err := words.Split(example)
			if err != nil {
				t.Fatalf("%s: %v", example, err)
			}
			// What follows these is for the shell.
			if end := slices.IndexFunc(line, func(w string) bool { return w == ">" || w == "|" || w == "<" }); end >= 0 {
				line = line[:end]
			}
			v, rest, err := findVerb(allVerbs(), line)
			if err == nil {
				_, rest, err = words.Parse(rest, v.AllFlags())
			}
			if err != nil || v.Name != u.Name || u.Syntax == "" && len(rest) > 0 {
				t.Errorf("the example %q of %s does not parse: %v", example, u.Name, err)
			}
		}
	}
}

func TestCompletionOffersValuesAndReadsPastAnEqualsSign(t *testing.T) {
	for line, want := range map[string]string{
		"new --variant":   "quick",
		"new --dice":      "table",
		"roll --meeting":  "ask",
		"--game = g.json": "status",
		"status --game":   "",
	} {
		got := strings.Fields(mustRun(t, "", strings.Fields("completion --after -- "+line)...))
		if want == "" && len(got) > 0 || want != "" && !slices.Contains(got, want) {
			t.Errorf("after %s: %q, want %q", line, got, want)
		}
	}
}
