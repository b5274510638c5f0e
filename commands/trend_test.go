package commands

import (
	"maps"
	"strings"
	"testing"

	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/saves"
)

func TestSparklinesOfARailGame(t *testing.T) {
	inEmptyFolder(t)
	mustRun(t, "", "simulate", "1889", "--games=1", "--seed=1", "--save=.")
	game, err := saves.Read(verbs.LogsIn(".")[0])
	if err != nil {
		t.Fatal(err)
	}
	// sparklines has the end of each row that has one, by its start.
	sparklines := func(verb string, rows []tables.Figure) map[string][]rune {
		found := map[string][]rune{}
		for line := range strings.Lines(mustRun(t, "", verb)) {
			for _, row := range rows {
				if first := strings.IndexAny(line, "▁▂▃▄▅▆▇█"); first >= 0 && strings.HasPrefix(line, row.Name+" ") {
					found[row.Name] = []rune(strings.TrimSpace(line[first:]))
				}
			}
		}
		if len(found) != len(rows) || len(rows) == 0 {
			t.Fatalf("%s has %d sparklines, want %d", verb, len(found), len(rows))
		}
		return found
	}
	s := game.Status()
	worths := sparklines("holdings", tables.WorthsOf(s))
	winner := worths[string(s.Winners[0])]
	for bars := range maps.Values(worths) {
		if len(bars) != len(winner) || bars[0] != winner[0] || bars[len(bars)-1] > winner[len(bars)-1] || winner[len(bars)-1] != '█' {
			t.Errorf("the winner's worth is %s, and another's %s", string(winner), string(bars))
		}
	}
	for company, bars := range sparklines("prices", tables.PricesOf(s)) {
		if !strings.ContainsRune(string(bars), '▁') {
			t.Errorf("the price of %s has no low of its own: %s", company, string(bars))
		}
	}
}
