package commands

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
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
