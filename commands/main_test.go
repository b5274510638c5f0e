package commands

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/olekukonko/tablewriter/pkg/twwidth"
	"github.com/rogpeppe/go-internal/testscript"

	"scrip/commands/internal/screen"
)

var update = flag.Bool("update", false, "rewrite the files that tests compare output with")

// testNow is the clock of every test that does not set its own.
const testNow = "2030-01-01T12:00:00Z"

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"scrip": func() { os.Exit(Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

// TestTranscripts runs testdata/*.txtar. Beside testscript's own commands:
//
//	exits CODE scrip ARGS...   runs scrip, which must end with that exit code
//	fits                       no line of stdout is wider than 80 columns
//	replace FILE OLD NEW       edits the first OLD in a file
//	truncate FILE N            cuts N bytes off its end
//
// $EXAMPLES is the folder saves/examples, $ESC is the escape character, and $RLO
// the right-to-left override.
func TestTranscripts(t *testing.T) { testscript.Run(t, transcripts(t, "testdata")) }

func transcripts(t *testing.T, dir string) testscript.Params {
	t.Helper()
	examples, err := filepath.Abs("../saves/examples")
	if err != nil {
		t.Fatal(err)
	}
	return testscript.Params{
		Dir: dir, UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("SCRIP_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("SCRIP_NOW", testNow)
			env.Setenv("EXAMPLES", examples)
			env.Setenv("ESC", "\x1b")
			env.Setenv("RLO", "\u202e")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "fits": fits, "replace": replace, "truncate": truncate,
		},
	}
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if failed, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); ok {
		got = failed.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit code %d, want %s", got, args[0])
	}
}

func fits(ts *testscript.TestScript, _ bool, _ []string) {
	for line := range strings.SplitSeq(ts.ReadFile("stdout"), "\n") {
		if twwidth.Width(line) > screen.Width {
			ts.Fatalf("wider than %d columns: %s", screen.Width, line)
		}
	}
}

func replace(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s does not hold %s", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, args[1], args[2], 1)), 0o644))
}

func truncate(ts *testscript.TestScript, _ bool, args []string) {
	n, err := strconv.Atoi(args[1])
	ts.Check(err)
	ts.Check(os.Truncate(ts.MkAbs(args[0]), int64(len(ts.ReadFile(args[0]))-n)))
}

// skipIfShort leaves out a test that starts some thousand processes.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it takes too long for -short")
	}
}

// inEmptyFolder moves a test to a folder and a home of its own.
func inEmptyFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("SCRIP_HOME", t.TempDir())
	t.Setenv("SCRIP_NOW", testNow)
	t.Setenv("SCRIP_GAME", "")
}

// mustRun runs a command in this process, and returns what it printed.
func mustRun(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	if code := Run(args, strings.NewReader(stdin), &out, &errs); code != 0 {
		t.Fatalf("scrip %s: exit code %d\n%s", strings.Join(args, " "), code, errs.String())
	}
	return out.String()
}

// TestRailTranscripts runs testdata/rail/*.txtar, which have two more commands:
//
//	game ARGS...        starts afresh, as scrip new ARGS does, for Ann, Bob and Cy
//	play LINE; LINE...  plays these lines as a script, which has to succeed
func TestRailTranscripts(t *testing.T) {
	skipIfShort(t)
	params := transcripts(t, "testdata/rail")
	params.Cmds["game"] = func(ts *testscript.TestScript, _ bool, args []string) {
		ts.Check(os.RemoveAll(ts.MkAbs("game.jsonl")))
		ts.Check(ts.Exec("scrip", append([]string{"new", "--players", "Ann,Bob,Cy"}, args...)...))
	}
	params.Cmds["play"] = func(ts *testscript.TestScript, _ bool, args []string) {
		lines := strings.ReplaceAll(strings.Join(args, " "), ";", "\n")
		ts.Check(os.WriteFile(ts.MkAbs("lines.scrip"), []byte(lines), 0o644))
		ts.Check(ts.Exec("scrip", "script", "lines.scrip"))
	}
	testscript.Run(t, params)
}
