package projection

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/variants"
)

// TestAWrittenPositionPlaysOnAsTheGameDid writes each round of some games among bots
// as a variant, starts a game from that, and plays the rest of the moves in it.
func TestAWrittenPositionPlaysOnAsTheGameDid(t *testing.T) {
	for _, title := range variants.Titles() {
		t.Run(string(title.Name), func(t *testing.T) {
			t.Parallel()
			games, settings := max(1, *leastGames/12), append(slices.Clone(trials[title.Name].settings), nil)
			if testing.Short() && title.Name != "1889" {
				t.Skip("-short tries one title")
			}
			for n := range games {
				// A position leaves the clock out.
				set := slices.DeleteFunc(slices.Clone(settings[(2*len(settings)-2+n)%len(settings)]), func(s string) bool { return s == "time_limit=2h" })
				h := botHeader(t, title.Name, title.MaxPlayers-n%(title.MaxPlayers-title.MinPlayers+1), set...)
				log := botLog(t, h, n+1)
				rounds := log.Openings()
				for i := n % 3; i < len(rounds); i += max(3, len(rounds)/8) {
					if text, err := playOnFrom(log, i); err != nil {
						t.Fatalf("game %d with %v, from %s: %v\n%s", n+1, set, rounds[i].Name, err, text)
					}
				}
			}
		})
	}
}

// botLog is the log of a game among bots, the n-th of its series.
func botLog(t *testing.T, h *events.Header, n int) *Log {
	t.Helper()
	g, err := newGame(h)
	if err != nil {
		t.Fatal(err)
	}
	p := (&series{Simulation: Simulation{Header: h, Seed: 1}, bots: titles[h.Title].bots}).deal(n, g)
	log, err := p.record(*h, "bots")
	if err == nil {
		err = p.run()
	}
	if err != nil {
		t.Fatal(err)
	}
	return log
}

// startFrom opens the game that a variant file describes.
func startFrom(text []byte, players []events.Player) (game.Game, error) {
	variant, err := variants.Read("position.toml", bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	h, err := variants.Resolve(variants.Request{Players: players, Variant: variant})
	if err != nil {
		return nil, err
	}
	return newGame(h)
}

// playOnFrom writes one of a log's rounds, and holds the game that starts from it against the log.
func playOnFrom(log *Log, round int) (text []byte, err error) {
	from := log.Openings()[round]
	if text, err = log.WriteRound(from); err != nil {
		return nil, err
	}
	g, err := startFrom(text, log.header.Players)
	if err != nil {
		return text, err
	}
	then, err := log.At(from.Line)
	if err != nil {
		return text, err
	}
	if got, want := shownWithoutHistory(g), shownWithoutHistory(then.game); got != want {
		return text, fmt.Errorf("it opens as\n%s\nand not as\n%s", got, want)
	}
	for _, r := range log.records[from.Line:] {
		if err := g.Apply(r.act(r.line.Event)); err != nil {
			return text, fmt.Errorf("line %d, %q: %w", r.line.Seq, r.line.Event.Words(), err)
		}
		// The bank of Stock Market has no limit, so what it has paid out is no part of a position.
		if log.header.Title != variants.StockMarket && g.Books().Digest() != r.line.Books {
			return text, fmt.Errorf("the books differ after line %d, %q", r.line.Seq, r.line.Event.Words())
		}
	}
	if got, want := shownWithoutHistory(g), shownWithoutHistory(log.game); got != want {
		return text, fmt.Errorf("it ends as\n%s\nand not as\n%s", got, want)
	}
	return text, nil
}

// shownWithoutHistory is a status but for how Stock Market's prices last moved.
func shownWithoutHistory(g game.Game) string {
	status := g.Status()
	if status.Market != nil {
		status.Stocks = nil
	}
	return shown(status)
}
