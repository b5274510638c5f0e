package track

import (
	"slices"
	"testing"

	"scrip/events"
)

// europe is a map of 18EU in its last phase, built up from Munich.
func europe(t testing.TB, seed uint64, tiles, own, rivals int) table {
	return newTable(t, "18EU", "8", Setup{}).build(seed, "G12", tiles, own, rivals)
}

// withRedToRed is company 0 with some trains, and 30 for each of its tokens on a route between red hexes.
func (b table) withRedToRed(trains string) *Runner {
	r := b.runner(trains)
	r.Extras = []Extra{{RedEnds: true, Most: 150, Each: func(call Call) events.Money {
		if b.holds(call.City, 0) {
			return 30
		}
		return 0
	}}}
	return r
}

// naivePullmanTotal tries every set of routes, with the Pullman on each hex where a leg ends.
func (b table) naivePullmanTotal(r *Runner, byTrain [][]candidate, chosen []events.Route) events.Money {
	runs, fault := b.Price(r, chosen)
	if fault.Reason != OK {
		return 0
	}
	best := Total(runs)
	if len(byTrain) > 0 {
		for _, c := range byTrain[0] {
			best = max(best, b.naivePullmanTotal(r, byTrain[1:], append(chosen, c.route)))
		}
		return max(best, b.naivePullmanTotal(r, byTrain[1:], chosen))
	}
	for _, run := range runs {
		for _, call := range run.Calls {
			pullman, _ := b.pricePullman(events.Route{Train: "P", Legs: [][]events.Hex{{b.Map.Hex(call.Hex).ID}}}, runs)
			if len(b.pullmans(r)) > 0 {
				best = max(best, Total(runs)+pullman.Revenue)
			}
		}
	}
	return best
}

func TestBestIsExactWithPullmansAndRedToRed(t *testing.T) {
	bonuses := 0
	for seed := range uint64(4) {
		b := newTable(t, "18EU", "8", Setup{}).with("A8/8/3 B7/142/2 C6/82/1 D5/4/1 E4/58/5 F3/141/1").build(seed, "A10", 14, 2, int(seed%2))
		for _, trains := range []string{"8 P", "2 3 P", "3 4", "8 8"} {
			r := b.withRedToRed(trains)
			var byTrain [][]candidate
			for _, train := range b.withPullmansAsBonus(r, nil).Trains {
				byTrain = append(byTrain, b.everyRoute(r, train.ID))
			}
			runs, exact := b.Best(r)
			got, fault := b.Check(r, Routes(runs))
			swept := b.sweep(b.withPullmansAsBonus(r, b.pullmans(r)), answer{}, maxWork)
			if want := b.naivePullmanTotal(r, byTrain, nil); got != want || swept.earned != want || !exact || !swept.exact || got == 0 {
				t.Errorf("seed %d, trains %s: got %d (exact %v, %v), swept %d, want %d", seed, trains, got, exact, fault, swept.earned, want)
			}
			if slices.ContainsFunc(runs, func(run Run) bool { return run.SetBonus > 0 }) {
				bonuses++
			}
		}
	}
	if bonuses == 0 {
		t.Error("no best run joined two red hexes")
	}
}

// The search is held against a naive one above, so it serves as the measure on larger maps.
func TestSweepEqualsSearchWithBonuses(t *testing.T) {
	for seed := range uint64(12) {
		b := newTable(t, "18EU", "8", Setup{}).build(seed, []string{"A10", "J5/1", "E18"}[seed%3], 36, int(seed%5), int(seed%4)*2)
		for _, trains := range []string{"8 P", "2 3 3 P", "4 5", "6 6"} {
			r := b.withRedToRed(trains)
			r.Extras[0].Most = []events.Money{30, 80, 150}[seed/4]
			r = b.withPullmansAsBonus(r, b.pullmans(r))
			want, got := b.search(r, maxWork), b.sweep(r, answer{}, maxWork)
			if runs, fault := b.Price(r, got.routes); !got.exact || got.earned != want.earned || Total(runs) != want.earned {
				t.Errorf("seed %d, trains %s: swept %d, priced at %d (%v), want %d", seed, trains, got.earned, Total(runs), fault, want.earned)
			}
		}
	}
}

func TestTwoEightsOnAFullMapAreProven(t *testing.T) {
	b := europe(t, 0, 400, 4, 25)
	if runs, exact := b.Best(b.withRedToRed("8 8")); !exact || Total(runs) != 1300 {
		t.Errorf("got %d, exact %v, want 1300", Total(runs), exact)
	}
}

// BenchmarkBestInEurope searches maps of 18EU on which every tile that fits has been laid,
// for a company with all five of its tokens.
func BenchmarkBestInEurope(b *testing.B) {
	for _, c := range []struct {
		name   string
		rivals int
	}{{"AmongRivals", 25}, {"Alone", 0}} {
		var boards []table
		for seed := range uint64(25) {
			boards = append(boards, europe(b, seed, 400, 4, c.rivals))
		}
		b.Run(c.name, func(b *testing.B) {
			var took timings
			for b.Loop() {
				for _, board := range boards {
					for _, trains := range []string{"8 8", "6 8", "5 6", "8 P"} {
						if !took.prove(board, board.withRedToRed(trains)) {
							b.Fatal("the search reached its bound")
						}
					}
				}
			}
			took.report(b)
		})
	}
}
