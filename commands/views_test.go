package commands

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/testtitles"
	"scrip/commands/internal/verbs"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
	"scrip/variants"
)

// TestTablesFit plays each title with as many bots as it seats, and looks at the
// tables all through the game. Sentences are wrapped only on a terminal.
func TestTablesFit(t *testing.T) {
	for _, title := range testtitles.All() {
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
	for _, title := range testtitles.All() {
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
				for _, view := range []string{"status", "prices", "holdings", "board", "standings", fmt.Sprintf("ledger --lines %d-", max(1, at-40))} {
					wantTablesFit(t, fmt.Sprint(view, " --at ", at))
				}
			}
			wantTablesFit(t, "players")
			for line := range strings.SplitSeq(mustRun(t, "", "log", "--times", "--last", "40"), "\n") {
				if twwidth.Width(line) > screen.Width {
					t.Errorf("the log is too wide: %s", line)
				}
			}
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

// simulated is a game of so many rounds between four random bots.
func simulated(t testing.TB, rounds int) *projection.Log {
	t.Helper()
	folder := t.TempDir()
	args := strings.Fields(fmt.Sprintf("simulate stock-market --games 1 --seed 1 --players 4 --bots random "+
		"--set win_target=0 --set round_limit=%d --save", rounds))
	if code := Run(append(args, folder), nil, io.Discard, io.Discard); code != 0 {
		t.Fatalf("simulate: exit code %d", code)
	}
	game, err := saves.Read(verbs.LogsIn(folder)[0])
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestLedgerEndsWithWhatEachPlayerHolds(t *testing.T) {
	game := simulated(t, 100)
	for _, player := range game.Status().Players {
		last := map[string]int64{}
		for row := range (session.LedgerFilter{Account: string(player.Name)}).Rows(game) {
			if row.Shares == 0 {
				row.Stock = ""
			}
			last[row.Stock] = *row.Balance
		}
		if len(last) < 2 || last[""] != int64(player.Cash) {
			t.Errorf("%s has %d, and the ledger ends with %v", player.Name, player.Cash, last)
		}
		for _, stock := range game.Stocks() {
			if last[stock] != int64(player.Shares[stock]) {
				t.Errorf("%s has %d %s, and the ledger %d", player.Name, player.Shares[stock], stock, last[stock])
			}
		}
	}
}

func BenchmarkLedger(b *testing.B) {
	for _, rounds := range []int{500, 5000} {
		game := simulated(b, rounds)
		b.Run(fmt.Sprint(len(game.Lines()), " lines"), func(b *testing.B) {
			rows := 0
			for b.Loop() {
				for range (session.LedgerFilter{}).Rows(game) {
					rows++
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(rows), "ns/row")
		})
	}
}

func pageSize(t testing.TB, game *projection.Log) int {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.jsonl")
	if err := saves.WriteScratch(path, game); err != nil {
		t.Fatal(err)
	}
	var html bytes.Buffer
	if code := Run([]string{"report", "-g", path, "-o", "-"}, nil, &html, io.Discard); code != 0 {
		t.Fatalf("report: exit code %d", code)
	}
	return html.Len()
}

func BenchmarkReport(b *testing.B) {
	folder := b.TempDir()
	if code := Run([]string{"simulate", "1830", "--games=1", "--seed=1", "--save", folder}, nil, io.Discard, io.Discard); code != 0 {
		b.Fatalf("simulate: exit code %d", code)
	}
	rail, err := saves.Read(verbs.LogsIn(folder)[0])
	if err != nil {
		b.Fatal(err)
	}
	half, _ := rail.At(events.Seq(len(rail.Lines()) / 2))
	for _, game := range []*projection.Log{simulated(b, 100), simulated(b, 1000), half, rail} {
		lines := len(game.Lines())
		b.Run(fmt.Sprintf("%s/%d lines", game.Header().Title, lines), func(b *testing.B) {
			b.ReportAllocs()
			size := 0
			for b.Loop() {
				size = pageSize(b, game)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*lines), "µs/line")
			b.ReportMetric(float64(size)/1000, "kB")
		})
	}
}

func TestAPageGrowsNoFasterThanItsLog(t *testing.T) {
	short, long := simulated(t, 20), simulated(t, 80)
	perLine := func(game *projection.Log) int { return pageSize(t, game) / len(game.Lines()) }
	if early, late := perLine(short), perLine(long); late > early || late > 1000 {
		t.Errorf("a line takes %d bytes in a short game, and %d in a long one", early, late)
	}
}
