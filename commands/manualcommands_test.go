package commands

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"scrip/commands/internal/words"
)

// manualPages gives the text of the README and of each page of the manual, by its path.
func manualPages(t *testing.T) map[string]string {
	t.Helper()
	pages := map[string]string{}
	for _, pattern := range []string{"../README.md", "../docs/*.md", "../docs/titles/*.md"} {
		paths, _ := filepath.Glob(pattern) // The patterns are sound.
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			pages[path] = string(text)
		}
	}
	return pages
}

var (
	shellBlock  = regexp.MustCompile("(?s)```sh\n(.*?)```")
	commandLine = regexp.MustCompile(`(?m)^(?:    )?(?:\w+\$ )?scrip ([a-z-]+(?: .*)?)$`)
	codeBlock   = regexp.MustCompile("(?s)```.*?```|(?m:^    [^\n]*$)")
)

// commandsIn splits each line of a text that is a command of scrip, up to what is meant for the shell.
func commandsIn(t *testing.T, text string) (all [][]string) {
	t.Helper()
	for _, found := range commandLine.FindAllStringSubmatch(text, -1) {
		line, err := words.Split(found[1], nil)
		if err != nil {
			t.Fatalf("%s: %v", found[0], err)
		}
		if end := slices.IndexFunc(line, func(w string) bool { return w == ">" || w == "|" || w == "<" }); end >= 0 {
			line = line[:end]
		}
		all = append(all, line)
	}
	return all
}

// The commands in a page's sh blocks are run in their order, in an empty folder.
func TestTheManualsCommandsRun(t *testing.T) {
	ran := 0
	for path, text := range manualPages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			inEmptyFolder(t)
			for _, block := range shellBlock.FindAllStringSubmatch(text, -1) {
				for _, line := range commandsIn(t, block[1]) {
					var errs strings.Builder
					if ran++; Run(line, strings.NewReader(""), io.Discard, &errs) != 0 {
						t.Errorf("scrip %s:\n%s", strings.Join(line, " "), errs.String())
					}
				}
			}
		})
	}
	if ran == 0 {
		t.Error("the manual has no commands to run")
	}
}

// The other commands of the manual need a browser, a mail server or other players, and are only read.
func TestTheManualsCommandsHaveKnownVerbsAndFlags(t *testing.T) {
	for path, text := range manualPages(t) {
		for _, line := range commandsIn(t, strings.Join(codeBlock.FindAllString(text, -1), "\n")) {
			v, rest, err := findVerb(allVerbs(), line)
			if err == nil {
				_, _, err = words.Parse(rest, v.AllFlags())
			}
			if err != nil {
				t.Errorf("%s: scrip %s: %v", path, strings.Join(line, " "), err)
			}
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := manualPages(t)
	link, heading, dropped := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`), regexp.MustCompile(`(?m)^#+ (.*)$`), regexp.MustCompile(`[^\pL\d_ -]`)
	for path, text := range pages {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			target := path
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(path), found[1])
			}
			hasAnchor := slices.ContainsFunc(heading.FindAllStringSubmatch(pages[filepath.ToSlash(target)], -1), func(h []string) bool {
				return strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == found[2]
			})
			if _, err := os.Stat(target); err != nil || found[2] != "" && !hasAnchor {
				t.Errorf("%s: %s leads nowhere", path, found[0])
			}
		}
	}
}
