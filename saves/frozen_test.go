package saves

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/go-json-experiment/json"

	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

var freeze = flag.Bool("freeze", false, "write the frozen logs that a title's latest revision still lacks")

func frozenPath(title *variants.Title, revision int, kind string) string {
	return fmt.Sprintf("testdata/format%d/%s-r%d-%s", events.Format, title.Name, revision, kind)
}

// Package commands opens each of these logs. None is ever written over.
func TestEveryRevisionHasFrozenLogs(t *testing.T) {
	for _, title := range variants.Titles() {
		for revision := 1; revision <= title.Revision; revision++ {
			for kind, play := range frozenKinds {
				path := frozenPath(title, revision, kind)
				switch _, err := os.Stat(path + ".jsonl"); {
				case err == nil:
				case *freeze && revision == title.Revision:
					writeFrozen(t, path, play(t, title))
				default:
					t.Errorf("There is no %s.jsonl. Run: go test ./saves -run Frozen -freeze", path)
				}
			}
		}
	}
}

// frozenKinds are the games that are frozen of every revision.
var frozenKinds = map[string]func(*testing.T, *variants.Title) *projection.Log{
	"finished": botGame,
	"unfinished": func(t *testing.T, title *variants.Title) *projection.Log {
		whole := botGame(t, title)
		part, err := whole.At(events.Seq(len(whole.Lines()) / 3))
		must(t, err)
		return part
	},
}

// botGame is the shortest of a few games among bots, which keeps the repository small.
func botGame(t *testing.T, title *variants.Title) (shortest *projection.Log) {
	t.Helper()
	players := projection.SeatNames(min(max(title.MinPlayers, 4), title.MaxPlayers))
	request := variants.Request{Title: title.Name, Players: players}
	if title.Name == variants.StockMarket {
		request.Set = []string{"win_target=20000"}
	}
	header, err := variants.Resolve(request)
	must(t, err)
	_, err = projection.Simulate(t.Context(), projection.Simulation{Header: header, Games: 3, Seed: 1, Save: func(_ int, game *projection.Log) error {
		if game.Status().Over && (shortest == nil || len(game.Lines()) < len(shortest.Lines())) {
			shortest = game
		}
		return nil
	}})
	must(t, err)
	if shortest == nil {
		t.Fatalf("the bots finished no game of %s", title.Name)
	}
	return shortest
}

// writeFrozen saves a log beside its status, less the prose, whose wording may change.
func writeFrozen(t *testing.T, path string, game *projection.Log) {
	t.Helper()
	var lines []byte
	for _, line := range game.Lines() {
		lines = append(line.Append(lines), '\n')
	}
	status := game.Status()
	status.Waiting, status.Ending = "", ""
	for i := range status.Players {
		status.Players[i].Orders = ""
	}
	shown, err := json.Marshal(status, json.Deterministic(true))
	must(t, err)
	must(t, os.WriteFile(path+".jsonl", lines, 0o644))
	must(t, os.WriteFile(path+".status.json", append(shown, '\n'), 0o644))
}
