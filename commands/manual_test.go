package commands

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/projection/refusal"
	"scrip/variants"
)

func exampleFiles(t testing.TB, pattern string) []string {
	t.Helper()
	folder, err := filepath.Abs("../saves/examples")
	if err != nil {
		t.Fatal(err)
	}
	files, err := filepath.Glob(filepath.Join(folder, pattern))
	if err != nil || len(files) == 0 {
		t.Fatalf("no %s in %s: %v", pattern, folder, err)
	}
	return files
}

func TestExampleScripts(t *testing.T) {
	for _, file := range exampleFiles(t, "*.scrip") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			inEmptyFolder(t)
			if out := mustRun(t, "", "script", file, "--json"); strings.Contains(out, `"expects": 0,`) {
				t.Error("it expects nothing")
			}
			mustRun(t, "", "verify")
			reproduces(t, "game.jsonl")
		})
	}
}

func TestExampleLogs(t *testing.T) {
	for _, file := range exampleFiles(t, "*.jsonl") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			inEmptyFolder(t)
			for _, view := range []string{"verify", "status", "prices", "holdings", "board", "log", "moves", "rules"} {
				mustRun(t, "", view, "-g", file)
			}
			reproduces(t, file)
		})
	}
}

// reproduces checks that log --script leads to the same position. The line
// numbers may differ, since a postal game has cuts and joins.
func reproduces(t *testing.T, path string) {
	t.Helper()
	position := func(path string) string {
		_, after, _ := strings.Cut(mustRun(t, "", "status", "--json", "-g", path), `"over"`)
		return after
	}
	mustRun(t, mustRun(t, "", "log", "--script", "-g", path), "script", "-", "--quiet", "-g", "again.jsonl")
	if want, got := position(path), position("again.jsonl"); got != want {
		t.Errorf("log --script of %s leads to\n%s\nand not to\n%s", path, got, want)
	}
	if err := os.Remove("again.jsonl"); err != nil {
		t.Fatal(err)
	}
}

func TestReadmeCommandPlaysAWholeGame(t *testing.T) {
	const command = "script --dry-run --quiet saves/examples/whole-game.scrip"
	t.Setenv("SCRIP_HOME", t.TempDir())
	t.Chdir("..")
	if readme, err := os.ReadFile("README.md"); err != nil || !strings.Contains(string(readme), "go run . "+command) {
		t.Fatalf("the README lacks %q: %v", command, err)
	}
	out := mustRun(t, "", strings.Fields(command)...)
	for _, want := range []string{"Dividend", "Worth", "winner", "The game is over"} {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in\n%s", want, out)
		}
	}
	if again := mustRun(t, "", strings.Fields(command)...); again != out {
		t.Errorf("a second run prints\n%s", again)
	}
}

func TestEveryCommandHasHelpThatFits(t *testing.T) {
	overview := mustRun(t, "", "help")
	for _, title := range variants.Titles() {
		overview += mustRun(t, "", "help", string(title.Name))
		for verb := range title.Moves {
			if !moves.Exists(verb) {
				t.Errorf("%s has help for %s, which is no move", title.Name, verb)
			}
		}
	}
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
	for _, u := range allVerbs().Usages() {
		if u.Summary == "" || len(u.Examples) == 0 {
			t.Errorf("%s lacks a summary or an example", u.Name)
		}
		for _, example := range u.Examples {
			line, err := words.Split(example, nil)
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

// The table is the last thing on its page.
func TestManualListsEveryRefusal(t *testing.T) {
	const page, heading = "../docs/refusals.md", "| Code | Rule |\n|---|---|\n"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	before, listed, _ := strings.Cut(string(text), heading)
	var want strings.Builder
	rules := refusal.Rules()
	for i, rule := range rules {
		if i > 0 && rules[i-1].Code == rule.Code {
			t.Errorf("two rules have the code %s", rule.Code)
		}
		fmt.Fprintf(&want, "| `%s` | %s |\n", rule.Code, strings.ReplaceAll(rule.Text, "|", `\|`))
	}
	if *update {
		if err := os.WriteFile(page, []byte(before+heading+want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if listed != want.String() {
		t.Errorf("%s is out of date. Run: go test ./commands -run TestManualListsEveryRefusal -update", page)
	}
}

func TestNewcomerFinishesAGameByTypingTheFirstSuggestion(t *testing.T) {
	inEmptyFolder(t)
	suggestion := regexp.MustCompile(`(?m)^  scrip (\S+(?: \S+)*)`)
	answer := mustRun(t, "", "new", "--players", "Ann,Bob", "--seed", "1", "--set", "win_target=5000")
	for range 500 {
		next := suggestion.FindStringSubmatch(answer)
		if next == nil {
			break
		}
		answer = mustRun(t, "", strings.Fields(next[1])...)
	}
	if !regexp.MustCompile(`(?s)\$[\d,]+ +winner\n.*The game is over: \w+ wins`).MatchString(answer) {
		t.Errorf("the last answer is\n%s", answer)
	}
}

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
