package commands

import (
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestRailTranscripts runs testdata/rail/*.txtar, which have two more commands:
//
//	game ARGS...        starts afresh, as scrip new ARGS does, for Ann, Bob and Cy
//	play LINE; LINE...  plays these lines as a script, which has to succeed
func TestRailTranscripts(t *testing.T) {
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
