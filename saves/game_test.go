package saves

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

var (
	noon = time.Date(2030, 1, 31, 12, 0, 0, 0, time.UTC)
	trio = []events.Player{"Ann", "Bob", "Zoë 安"}
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func marketHeader(t testing.TB, set ...string) *events.Header {
	t.Helper()
	header, err := variants.Resolve(variants.Request{Players: trio, Set: set})
	must(t, err)
	header.Nonce, header.Dice, header.Seed = "test", events.Seeded, 7
	return header
}

// seededGame has so many lines, of which undone in a hundred are taken back.
func seededGame(t testing.TB, lines, undone int) *projection.Log {
	t.Helper()
	log, err := projection.New(marketHeader(t, "win_target=0", "round_limit=100000"), projection.Say{Time: noon})
	must(t, err)
	for n := 1; n < lines; n++ {
		var e events.Event = &events.Job{Job: "policeman"}
		if n > len(trio) {
			e = cautiousMove(log)
		}
		if undone > 0 && n%(100/undone) == 0 {
			e = &events.Undo{}
		}
		_, err := log.Play(projection.Say{Event: e, Time: noon})
		must(t, err)
	}
	return log
}

// cautiousMove never buys, so that a game can last for any number of lines.
func cautiousMove(log *projection.Log) (last events.Event) {
	for _, m := range log.Moves() {
		switch m.Event.(type) {
		case events.Aside, *events.Buy, *events.Sell:
		case *events.Broke:
			last = m.Event
		default:
			return m.Event
		}
	}
	return last
}

func saved(t testing.TB, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.jsonl")
	must(t, os.WriteFile(path, content, 0o644))
	return path
}

func contentOf(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

// wantDamage checks the kind and line of an error, and returns whom it names.
func wantDamage(t *testing.T, err error, kind events.Fault, line events.Seq) events.Player {
	t.Helper()
	damage, ok := errors.AsType[*events.Damage](err)
	if !ok || !errors.Is(err, events.ErrBadLog) || damage.Kind != kind || damage.Line != line {
		t.Fatalf("got %v (%+v), want %s at line %d", err, damage, kind, line)
	}
	return damage.By
}

func addNote(text string) func(*projection.Log) error {
	return func(log *projection.Log) error {
		_, err := log.Play(projection.Say{Event: &events.Note{Text: text}, Time: noon})
		return err
	}
}
