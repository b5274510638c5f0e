package commands

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/verbs"
	"scrip/saves"
	"scrip/variants"
)

// TestTablesFit plays each title with as many bots as it seats, and looks at the
// tables all through the game. Sentences are wrapped only on a terminal.
func TestTablesFit(t *testing.T) {
	for _, title := range variants.Titles() {
		t.Run(string(title.Name), func(t *testing.T) {
			inEmptyFolder(t)
			mustRun(t, "", "simulate", string(title.Name), "--games=1", "--seed=1", "--save=.", fmt.Sprint("--players=", title.MaxPlayers))
			saved, _ := filepath.Glob("*.jsonl")
			game, err := saves.Read(saved[0])
			if err != nil {
				t.Fatal(err)
			}
			for at := len(game.Lines()); at > 0; at -= 1 + len(game.Lines())/6 {
				for _, verb := range []string{"status", "prices", "holdings", "board", "moves"} {
					for line := range strings.Lines(mustRun(t, "", verb, fmt.Sprint("--at=", at))) {
						if line = strings.TrimSuffix(line, "\n"); twwidth.Width(line) > screen.Width && !strings.HasSuffix(line, ".") {
							t.Errorf("%s --at %d is too wide: %s", verb, at, line)
						}
					}
				}
			}
			reproduces(t, saved[0])
		})
	}
}

// TestTablesFitWithLongNames is TestTablesFit for more views, with the longest and
// widest names in every seat and, in Stock Market, with fortunes of many digits.
func TestTablesFitWithLongNames(t *testing.T) {
	for _, title := range variants.Titles() {
		t.Run(string(title.Name), func(t *testing.T) {
			inEmptyFolder(t)
			simulate := []string{"simulate", string(title.Name), "--games=1", "--seed=2", "--save=bots", fmt.Sprint("--players=", title.MaxPlayers)}
			if title.Name == variants.StockMarket {
				simulate = append(simulate, "--set=win_target=100000000")
			}
			mustRun(t, "", simulate...)
			script := mustRun(t, "", "log", "--script", "-g", verbs.LogsIn("bots")[0])
			for seat := 1; seat <= title.MaxPlayers; seat++ {
				script = strings.ReplaceAll(script, fmt.Sprint("Seat ", seat), fmt.Sprint(strings.Repeat([]string{"W", "語"}[seat%2], 63), seat))
			}
			mustRun(t, script, "script", "-", "--quiet")
			for _, at := range []int{12, strings.Count(script, "\n") / 2, strings.Count(script, "\n") - 1} {
				for _, view := range []string{"status", "prices", "holdings", "board", "log --times --last 40", fmt.Sprintf("ledger --lines %d-", max(1, at-40))} {
					wantTablesFit(t, fmt.Sprint(view, " --at ", at))
				}
			}
			wantTablesFit(t, "players")
		})
	}
}

// wantTablesFit looks at the rule under each table's headings, which is as wide as the table.
func wantTablesFit(t *testing.T, command string) {
	t.Helper()
	out, tables := mustRun(t, "", strings.Fields(command)...), 0
	for line := range strings.SplitSeq(out, "\n") {
		if line != "" && strings.Trim(line, "- ") == "" {
			if tables++; twwidth.Width(line) > screen.Width {
				t.Errorf("%s is too wide:\n%s", command, out)
			}
		}
	}
	if tables == 0 && !strings.HasPrefix(command, "prices") {
		t.Errorf("%s has no table:\n%s", command, out)
	}
}
