package commands

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

// frozenLogs were saved by a release, and are never edited or made again.
// Beside each is NAME.status.json, as that release printed it.
func frozenLogs(t *testing.T) []string {
	t.Helper()
	pattern, err := filepath.Abs("../saves/testdata/format*/*.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	logs, _ := filepath.Glob(pattern)
	return logs
}

func TestFrozenLogsOpenAsTheyDid(t *testing.T) {
	for i, log := range frozenLogs(t) {
		if testing.Short() && i%5 > 0 {
			continue
		}
		t.Run(filepath.Base(log), func(t *testing.T) {
			inEmptyFolder(t)
			saved := contents(t, log)
			if err := os.WriteFile("game.jsonl", []byte(saved), 0o644); err != nil {
				t.Fatal(err)
			}
			then := parsed[any](t, contents(t, strings.TrimSuffix(log, ".jsonl")+".status.json"))
			for _, change := range changesFrom(then, parsed[any](t, mustRun(t, "", "status", "--json")), "status") {
				t.Error(change)
			}
			for _, view := range []string{"verify", "status", "log", "ledger"} {
				mustRun(t, "", view)
			}
			if strings.Contains(log, "-unfinished") {
				playsOn(t, saved)
			}
		})
	}
}

// playsOn makes the first move that is listed, which must leave the old lines as they are.
func playsOn(t *testing.T, saved string) {
	t.Helper()
	moves := parsed[[]struct {
		Move string `json:"move"`
	}](t, mustRun(t, "", "moves", "--json"))
	mustRun(t, moves[0].Move, "script", "-")
	if now := contents(t, "game.jsonl"); !strings.HasPrefix(now, saved) || now == saved {
		t.Errorf("%q did not simply add to the log", moves[0].Move)
	}
}

// changesFrom lists how one JSON value differs from an older one. A new key is no change.
func changesFrom(then, now any, path string) (changes []string) {
	switch then := then.(type) {
	case map[string]any:
		if now, ok := now.(map[string]any); ok {
			for key, value := range then {
				changes = append(changes, changesFrom(value, now[key], path+"."+key)...)
			}
			return changes
		}
	case []any:
		if now, ok := now.([]any); ok && len(now) == len(then) {
			for i, value := range then {
				changes = append(changes, changesFrom(value, now[i], fmt.Sprint(path, ".", i))...)
			}
			return changes
		}
	}
	if !reflect.DeepEqual(then, now) {
		changes = append(changes, fmt.Sprintf("%s was %v, and is now %v", path, then, now))
	}
	return changes
}

// Programs that call scrip count on the commands and flags of every release.
func TestReleasedCommandsAndFlagsStay(t *testing.T) {
	const pins = "testdata/released.list"
	var now []string
	for _, name := range allVerbs().Names() {
		now = append(now, name+"\n")
		for _, flag := range allVerbs().Named(name).AllFlags() {
			if !slices.ContainsFunc(verbs.GlobalFlags, func(f words.Flag) bool { return f.Name == flag.Name }) {
				now = append(now, name+" "+strings.Join(append([]string{flag.Name}, flag.Aliases...), " ")+"\n")
			}
		}
	}
	released := slices.Collect(strings.Lines(contents(t, pins)))
	for _, line := range released {
		if !slices.Contains(now, line) {
			t.Errorf("this command or flag is gone: %s", line)
		}
	}
	all := slices.Compact(slices.Sorted(slices.Values(append(now, released...))))
	if *update {
		if err := os.WriteFile(pins, []byte(strings.Join(all, "")), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if len(all) > len(released) {
		t.Errorf("add the new commands and flags to %s: go test ./commands -run Released -update", pins)
	}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func parsed[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}
