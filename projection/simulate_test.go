package projection

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"scrip/events"
	"scrip/variants"
)

// botHeader is line 1 of a game among bots.
func botHeader(tb testing.TB, title events.Title, players int, set ...string) *events.Header {
	tb.Helper()
	h, err := variants.Resolve(variants.Request{Title: title, Players: SeatNames(players), Set: set})
	if err != nil {
		tb.Fatal(err)
	}
	return h
}

func simulated(tb testing.TB, s Simulation) *Results {
	tb.Helper()
	results, err := Simulate(tb.Context(), s)
	if err != nil {
		tb.Fatal(err)
	}
	return results
}

func TestSimulationIsTheSameForAnyJobs(t *testing.T) {
	s := Simulation{Header: botHeader(t, variants.StockMarket, 4), Games: 301, Seed: 7, Bots: []string{"trader", "Random", "trader"}, Jobs: 1}
	alone := simulated(t, s)
	played := 0
	s.Jobs, s.Progress = 5, func() { played++ }
	if together := simulated(t, s); !reflect.DeepEqual(alone, together) {
		t.Errorf("one job gave %+v, and five gave %+v", alone, together)
	}
	inBuckets := 0
	for _, b := range alone.Lengths {
		inBuckets += b.Games
	}
	if played != 301 || alone.Finished != 301 || inBuckets != 301 {
		t.Errorf("of 301 games, %d were reported, %d finished and %d are in the histogram", played, alone.Finished, inBuckets)
	}
	if b := alone.Bots; len(b) != 2 || b[0].Wins+b[1].Wins != 301 || b[0].Seats+b[1].Seats != 4*301 || b[1].Played != 301 {
		t.Errorf("the bots' wins and seats do not add up: %+v", b)
	}
	s.Seed++
	if other := simulated(t, s); other.Moves == alone.Moves {
		t.Error("another seed gave the same games")
	}
}

func TestSensibleBotsBeatTheRandomOne(t *testing.T) {
	for _, name := range []string{"trader", "investor"} {
		for _, players := range []int{2, 4} {
			r := simulated(t, Simulation{Header: botHeader(t, variants.StockMarket, players), Games: 2000, Seed: 1, Bots: []string{name, randomBot}})
			t.Logf("%s wins %.1f%% of games of %d", name, 100*r.Bots[0].Rate, players)
			if r.Bots[0].Low < 0.9 {
				t.Errorf("%s beats random in under 90%% of games of %d: %+v", name, players, r.Bots[0])
			}
		}
	}
}

func TestRandomBotsFinishTheirGames(t *testing.T) {
	r := simulated(t, Simulation{Header: botHeader(t, variants.StockMarket, 2), Games: 1000, Seed: 1, Bots: []string{randomBot}})
	if r.Finished != r.Games {
		t.Errorf("%d of %d games finished; their lengths are %v", r.Finished, r.Games, r.Lengths)
	}
}

func TestAGameWithoutAnEndIsStopped(t *testing.T) {
	h := botHeader(t, variants.StockMarket, 2)
	h.Components = []byte(`{"jobs":{"policeman":{"salary":0},"doctor":{"salary":0},"diver":{"salary":0},"prospector":{"salary":0}}}`)
	if r := simulated(t, Simulation{Header: h, Games: 1}); r.Finished != 0 || r.Moves != maxBotMoves {
		t.Errorf("got %+v, want a game stopped after %d moves", r, maxBotMoves)
	}
}

func TestSavedGamesAreThoseThatWereCounted(t *testing.T) {
	s := Simulation{Header: botHeader(t, variants.StockMarket, 3, "time_limit=30m"), Games: 3, Seed: 2, Jobs: 2}
	unsaved, moves := simulated(t, s), int64(0)
	s.Save = func(_ int, log *Log) error {
		again, err := Fold(log.Lines())
		if err == nil && !again.Status().Over {
			err = errors.New("the saved game is not over")
		}
		moves += int64(len(log.Lines()) - 1)
		return err
	}
	if saved := simulated(t, s); !reflect.DeepEqual(saved, unsaved) || moves != saved.Moves {
		t.Errorf("saving gave %+v and %d moves, want %+v", saved, moves, unsaved)
	}
}

func TestImpossibleSimulationsAreRefused(t *testing.T) {
	h := botHeader(t, variants.StockMarket, 2)
	for _, s := range []Simulation{
		{Header: h},
		{Header: h, Games: 1, Bots: []string{"oracle"}},
		{Header: h, Games: 1, Bots: []string{"trader", "trader", "trader"}},
	} {
		if _, err := Simulate(t.Context(), s); !errors.Is(err, errSimulation) {
			t.Errorf("%+v: got %v", s, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Simulate(ctx, Simulation{Header: h, Games: MaxGames}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled simulation gave %v", err)
	}
}

func TestWilsonInterval(t *testing.T) {
	got := Wins{Played: 100}.scored(50 * wholeWin)
	if want := (Wins{Played: 100, Wins: 50, Rate: 0.5, Low: 0.4038, High: 0.5962}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOneLongGameDoesNotSqueezeTheHistogram(t *testing.T) {
	got := histogram(map[int]int{10: 100, 11: 99, 5000: 1})
	if want := []Bucket{{10, 10, 100}, {11, 5000, 100}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABotCanPlayEverySeatOfALog(t *testing.T) {
	h := botHeader(t, variants.StockMarket, 2, "win_target=5000")
	h.Dice = events.Seeded
	log, err := New(h, Submission{Time: botClock(0)})
	for chance := rand.New(rand.NewPCG(1, 1)); err == nil && log.Next() != events.NoSeat; {
		var e events.Event
		if e, err = log.BotMove("", chance); err == nil {
			_, err = log.Play(Submission{Event: e, Time: botClock(0)})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err := log.BotMove("oracle", nil); !errors.Is(err, errNoBot) {
		t.Errorf("an unknown bot gave %v", err)
	}
}

// BenchmarkStockMarketGames plays whole games of four bots to $100,000 on one
// core. Choosing the moves and throwing the dice are part of the figure.
func BenchmarkStockMarketGames(b *testing.B) {
	h := botHeader(b, variants.StockMarket, 4)
	b.ReportAllocs()
	b.ResetTimer()
	r := simulated(b, Simulation{Header: h, Games: b.N, Seed: 1, Jobs: 1})
	b.ReportMetric(float64(r.Games)/b.Elapsed().Seconds(), "games/s")
	b.ReportMetric(float64(r.Moves)/float64(r.Games), "moves/game")
}
