package commands

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/projection"
	"scrip/saves"
)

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
		for row := range (session.LedgerFilter{Account: string(player.Name), Last: game.Status().Seq}).Rows(game) {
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
				for range (session.LedgerFilter{Last: game.Status().Seq}).Rows(game) {
					rows++
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(rows), "ns/row")
		})
	}
}
