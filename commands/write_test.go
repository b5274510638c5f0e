package commands

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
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
