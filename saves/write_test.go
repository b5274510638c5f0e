package saves

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection"
)

// TestAsWriter is the body of the processes that the tests below start. It adds
// notes to a log, and prints each once it is acknowledged.
func TestAsWriter(t *testing.T) {
	path, name := os.Getenv("SCRIP_TEST_LOG"), os.Getenv("SCRIP_TEST_WRITER")
	if path == "" {
		t.Skip("only for the processes that other tests start")
	}
	for n := 0; n < 3 || strings.HasPrefix(name, "endless"); n++ {
		note := fmt.Sprintf("note %s/%d.", name, n)
		if _, err := Home("").Update(path, noon, addNote(note)); err != nil {
			t.Fatalf("system failure: %t: %v", errors.Is(err, ErrSystem), err)
		}
		fmt.Println(note)
	}
}

// writer is a process for TestAsWriter, started by way of the words in front.
func writer(path, name string, front ...string) *exec.Cmd {
	words := slices.Concat(front, []string{os.Args[0], "-test.run=^TestAsWriter$"})
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = append(os.Environ(), "SCRIP_TEST_LOG="+path, "SCRIP_TEST_WRITER="+name)
	return cmd
}

// wantAcknowledged checks that the log is valid and holds every note in output.
func wantAcknowledged(t *testing.T, path, output string) (notes int) {
	t.Helper()
	_, err := Read(path)
	must(t, err)
	text := string(contentOf(t, path))
	for line := range strings.Lines(output) {
		if strings.HasPrefix(line, "note ") {
			if notes++; strings.Count(text, strings.TrimSpace(line)) != 1 {
				t.Errorf("%q was acknowledged, and is not in the log once", line)
			}
		}
	}
	return notes
}

// wantAlone checks that no write has left a file of its own beside a log.
func wantAlone(t *testing.T, path string) {
	t.Helper()
	files, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	for _, file := range files {
		if name := file.Name(); name != filepath.Base(path) && (lockIsRemoved || !strings.HasSuffix(name, ".lock")) {
			t.Errorf("%s is left beside the log", name)
		}
	}
}

func TestALockExcludesThoughItsFileIsRemoved(t *testing.T) {
	path := saved(t, nil)
	var inside atomic.Int32
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			for range 300 {
				err := locked(path, func() error {
					defer inside.Add(-1)
					if inside.Add(1) != 1 {
						return errors.New("two hold the lock")
					}
					runtime.Gosched()
					return nil
				})
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	wantAlone(t, path)
}

func TestAWriteKeepsTheMode(t *testing.T) {
	path := saved(t, Encode(seededGame(t, 5, 0).Lines()))
	must(t, os.Chmod(path, 0o660))
	before, errBefore := os.Stat(path)
	_, err := Home("").Update(path, noon, addNote("hello"))
	after, errAfter := os.Stat(path)
	if must(t, errors.Join(errBefore, err, errAfter)); after.Mode() != before.Mode() {
		t.Errorf("the mode was %v, and is %v", before.Mode(), after.Mode())
	}
}

func TestTwentyProcessesAppendAtOnce(t *testing.T) {
	path := saved(t, Encode(seededGame(t, 5, 0).Lines()))
	outputs := make(chan []byte)
	for i := range 20 {
		go func() {
			output, _ := writer(path, fmt.Sprint(i)).CombinedOutput()
			outputs <- output
		}()
	}
	var all []byte
	for range 20 {
		all = append(all, <-outputs...)
	}
	if notes := wantAcknowledged(t, path, string(all)); notes != 60 {
		t.Errorf("%d notes were acknowledged:\n%s", notes, all)
	}
}

func TestAKilledWriteLosesNothingAcknowledged(t *testing.T) {
	path := saved(t, Encode(seededGame(t, 200, 0).Lines()))
	for round := range 12 {
		cmd := writer(path, fmt.Sprint("endless", round))
		pipe, err := cmd.StdoutPipe()
		must(t, errors.Join(err, cmd.Start()))
		output := bufio.NewReader(pipe)
		first, _ := output.ReadString('\n')
		// The kill falls at another point of a write in each round.
		time.Sleep(time.Duration(round) * 700 * time.Microsecond)
		must(t, cmd.Process.Kill())
		rest, _ := output.ReadString(0)
		if cmd.Wait() == nil || wantAcknowledged(t, path, first+rest) == 0 {
			t.Fatalf("the writer said %q", first+rest)
		}
	}
	must(t, os.WriteFile(hiddenBeside(path, ".tmp"), []byte("half a log"), 0o600))
	_, err := Home("").Update(path, noon, addNote("after the kills"))
	must(t, err)
	wantAlone(t, path)
}

func TestAFullDiskLeavesTheLogAsItWas(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a limit on file size, which Windows lacks")
	}
	text := Encode(seededGame(t, 100, 0).Lines())
	path := saved(t, text)
	output, _ := writer(path, "full", "sh", "-c", `ulimit -f 8 && exec "$@"`, "sh").CombinedOutput()
	if !bytes.Contains(output, []byte("system failure: true")) || !bytes.Equal(contentOf(t, path), text) {
		t.Errorf("it said %s", output)
	}
	wantAlone(t, path)
}

func TestAnUpdateLandsWholeOrNotAtAll(t *testing.T) {
	text := Encode(seededGame(t, 5, 0).Lines())
	path := saved(t, text)
	_, err := Home("").Update(path, noon, func(log *projection.Log) error {
		return errors.Join(addNote("fine")(log), addNote("")(log))
	})
	if err == nil || !bytes.Equal(contentOf(t, path), text) {
		t.Errorf("got %v", err)
	}
	_, err = Home("").Update(path+"x", noon, addNote("nowhere"))
	wantDamage(t, err, events.Missing, 0)
}

func TestCreateNeverOverwrites(t *testing.T) {
	path := saved(t, []byte("mine"))
	if err := Home("").Create(path, seededGame(t, 1, 0)); !errors.Is(err, ErrExists) || string(contentOf(t, path)) != "mine" {
		t.Errorf("got %v", err)
	}
}

func TestAWriteGoesThroughALink(t *testing.T) {
	path := saved(t, Encode(seededGame(t, 5, 0).Lines()))
	link := filepath.Join(t.TempDir(), "link.jsonl")
	if err := os.Symlink(path, link); err != nil {
		t.Skip(err)
	}
	if _, err := Home("").Update(link, noon, addNote("hello")); err != nil || !bytes.Contains(contentOf(t, path), []byte("hello")) {
		t.Errorf("got %v", err)
	}
}

func TestTheKeyIsMadeOnceAndPrivate(t *testing.T) {
	home := Home(filepath.Join(t.TempDir(), "new"))
	if _, err := home.Key(); !errors.Is(err, projection.ErrNoKey) || !errors.Is(err, ErrSystem) {
		t.Errorf("got %v", err)
	}
	first, err := home.MakeKey()
	must(t, err)
	again, err := home.MakeKey()
	must(t, err)
	info, err := os.Stat(home.KeyPath())
	must(t, err)
	if first.Public() != again.Public() || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("keys %s and %s, mode %v", first.Public(), again.Public(), info.Mode())
	}
	must(t, os.WriteFile(home.KeyPath(), []byte("half a k"), 0o600))
	if _, err := home.MakeKey(); !errors.Is(err, ErrSystem) || string(contentOf(t, home.KeyPath())) != "half a k" {
		t.Errorf("a damaged key: %v", err)
	}
}
