package commands

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"scrip/commands/internal/session"
)

func TestTwentyProcessesAppendAtOnce(t *testing.T) {
	const processes = 20
	inEmptyFolder(t)
	mustRun(t, "new --players Ann,Bob --dice table\njob doctor\njob doctor\n", "script", "-")
	var all sync.WaitGroup
	for i := range processes {
		all.Go(func() {
			// A 7 pays nobody, so the throw is legal whoever is next.
			for _, move := range [][]string{{"roll", "3", "4"}, {"note", fmt.Sprintf("process-%d-was-here", i)}} {
				if out, err := exec.Command("scrip", move...).CombinedOutput(); err != nil {
					t.Errorf("%v: %v\n%s", move, err, out)
				}
			}
		})
	}
	all.Wait()
	mustRun(t, "", "verify")
	script := mustRun(t, "", "log", "--script")
	if throws := strings.Count(script, ": roll 3 4"); throws != processes {
		t.Errorf("%d throws are in the log, want %d", throws, processes)
	}
	for i := range processes {
		if strings.Count(script, fmt.Sprintf("process-%d-was-here", i)) != 1 {
			t.Errorf("the note of process %d is not in the log once", i)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestLostAnswerFailsUnlessTheMoveIsSaved(t *testing.T) {
	inEmptyFolder(t)
	mustRun(t, "", "new", "--players", "Ann,Bob")
	for command, want := range map[string]session.Exit{"status": session.ExitSystem, "job doctor": session.ExitDone} {
		if got := Run(strings.Fields(command), nil, fullDisk{}, io.Discard); session.Exit(got) != want {
			t.Errorf("%s exits with %d, want %d", command, got, want)
		}
	}
}

func TestASavedMoveExitsZeroThoughItsPipeIsClosed(t *testing.T) {
	inEmptyFolder(t)
	mustRun(t, "", "new", "--players", "Ann,Bob")
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	move := exec.Command("scrip", "job", "doctor")
	move.Stdout = writer
	if err := errors.Join(reader.Close(), move.Run()); err != nil || !strings.Contains(mustRun(t, "", "log"), "job doctor") {
		t.Errorf("got %v", err)
	}
}

func TestVerifyAtGivesAnEarlierFingerprint(t *testing.T) {
	inEmptyFolder(t)
	mustRun(t, "", "new", "--players", "Ann,Bob")
	before := mustRun(t, "", "verify")
	mustRun(t, "", "job", "doctor")
	if got := mustRun(t, "", "verify", "--at", "1"); got != before {
		t.Errorf("got %q, want %q", got, before)
	}
}

func TestInputPastALimitIsRefusedByName(t *testing.T) {
	inEmptyFolder(t)
	mustRun(t, "", "new", "--players", "Ann,Bob")
	settings := filepath.Join(os.Getenv("SCRIP_HOME"), "mail.toml")
	script, send := []string{"script", "in"}, []string{"mail", "--send", "--to", "bob@example.org"}
	variant := []string{"new", "--players", "Ann,Bob", "--variant", "./in", "-g", "other.jsonl"}
	for _, c := range []struct {
		args       []string
		file, text string
		code       session.Exit
		want       string
	}{
		{script, "in", strings.Repeat("\r", 1_000_000+1), session.ExitUsage, "limit of 1,000,000 lines"},
		{script, "in", "\nnote " + strings.Repeat("a", 1<<20), session.ExitUsage, "Line 2 of the script is longer"},
		{script, "in", strings.Repeat("variant\nopening_row = 3\nend\n", 2), session.ExitUsage, "only one variant"},
		{script, "in", "expect " + strings.Repeat("a.", 1000) + " 1", session.ExitUsage, "no key"},
		{script, "in", "hex H10 -o hex.svg", session.ExitUsage, "writes no file"},
		{variant, "in", "[" + strings.Repeat("k", 1000) + "]\na = 1", session.ExitUsage, "a key has at most"},
		{variant, "in", `a = {"` + strings.Repeat("k", 1000) + `" = {b = 1}}`, session.ExitUsage, "a key has at most"},
		{variant, "in", "a = [" + strings.Repeat("{b=1},", 6000) + "]", session.ExitUsage, "at most 5000 keys"},
		{send, settings, strings.Repeat("a.", 3000) + "a = 1", session.ExitSystem, "limit of 4 KiB"},
	} {
		if err := os.WriteFile(c.file, []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		var out, errs strings.Builder
		code := session.Exit(Run(c.args, nil, &out, &errs))
		if code != c.code || !strings.Contains(errs.String(), c.want) || errs.Len() > 600 {
			t.Errorf("%.30q: exit code %d and %.700q, want %d and %q", c.text, code, errs.String(), c.code, c.want)
		}
	}
}
