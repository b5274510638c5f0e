package track

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"scrip/events"
)

// candidate is a legal route, as the naive search holds it.
type candidate struct {
	revenue events.Money
	sides   crossed
	route   events.Route
}

// everyRoute tries every chain of legs from every stop, and lets Price judge it.
func (b table) everyRoute(r *Runner, train events.Train) (all []candidate) {
	p := planner{board: b.Board, ways: map[City][]way{}}
	var extend func(from City, legs [][]events.Hex)
	extend = func(from City, legs [][]events.Hex) {
		for _, w := range p.waysFrom(from) {
			longer := append(slices.Clone(legs), w.hexes)
			c := checker{board: b.Board, runner: r}
			switch run, fault := c.read(events.Route{Train: train, Legs: longer}, nil); fault.Reason {
			case OK:
				all = append(all, candidate{run.Revenue, c.used, run.Route})
				extend(w.to, longer)
			case NoStation, TooFewStops, WrongEnds:
				extend(w.to, longer)
			}
		}
	}
	for h := range b.Map.Hexes() {
		for stop := range b.Stops(h) {
			extend(City{Hex: h, Stop: stop}, nil)
		}
	}
	return all
}

func naiveBest(byTrain [][]candidate, used crossed) events.Money {
	if len(byTrain) == 0 {
		return 0
	}
	best := naiveBest(byTrain[1:], used)
next:
	for _, c := range byTrain[0] {
		for h := range used {
			if used[h]&c.sides[h] != 0 {
				continue next
			}
			c.sides[h] |= used[h]
		}
		best = max(best, c.revenue+naiveBest(byTrain[1:], c.sides))
	}
	return best
}

func TestBestEqualsNaiveSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("the naive search takes too long for -short")
	}
	for _, c := range []struct {
		title       events.Title
		phase, home string
		tiles       int
		trains      []string
	}{
		{"1830", "D", "H16", 40, []string{"2 2 3", "3 4", "5 5", "6 D", "D D"}},
		{"1889", "D", "I2", 35, []string{"2 3 3", "6 D", "D D"}},
		{"1848", "8", "F17", 40, []string{"2 2+ 3", "4+ 4", "5+ D", "8 8"}},
		{"1848", "8", "E4", 35, []string{"2E", "3+ 2E", "D 2E"}},
		{"1849", "16H", "H12", 35, []string{"4H 4H 6H", "8H R6H", "16H 16H"}},
		{"1854", "8", "C23/1", 28, []string{"3 4", "OE", "8 OE", "OE OE"}},
		{"1854", "8", "E3", 25, []string{"OE", "OE OE"}},
		{"1854", "3", "J32", 16, []string{"1+ 1+", "2+ 3+"}},
	} {
		earned := false
		for seed := range uint64(naiveSeeds) {
			b := newTable(t, c.title, c.phase, Setup{SiteQuirks: seed%2 == 1}).build(seed, c.home, c.tiles, int(seed%3), int(seed%4))
			for _, trains := range c.trains {
				r := b.runner(trains)
				r.Bonuses = []Bonus{{Hex: b.city(c.home).Hex, Amount: events.Money(seed % 2 * 20)}}
				var byTrain [][]candidate
				for _, train := range r.Trains {
					byTrain = append(byTrain, b.everyRoute(r, train.ID))
				}
				runs, exact := b.Best(r)
				got, fault := b.Check(r, Routes(runs))
				if want := naiveBest(byTrain, crossed{}); got != want || !exact {
					t.Errorf("%s from %s, seed %d, trains %s: got %d (exact %v, %v), want %d", c.title, c.home, seed, trains, got, exact, fault, want)
				}
				earned = earned || got > 0
			}
		}
		if !earned {
			t.Errorf("%s from %s: no position had a run", c.title, c.home)
		}
	}
}

const naiveSeeds = 8

// lateMap is a map on which every tile that fits has been laid.
func lateMap(t testing.TB, title events.Title, seed uint64, rivals int) table {
	if title == "1854" {
		return newTable(t, title, "8", Setup{}).build(seed, "C23/1", 400, 3, rivals)
	}
	return newTable(t, title, "D", Setup{}).build(seed, "H16", 400, 3, rivals)
}

func TestSearchAtItsBoundSaysSo(t *testing.T) {
	b := lateMap(t, "1830", 1, 0)
	r := b.runner("D D")
	runs, exact := b.best(r, 20_000)
	again, _ := b.Clone().best(r, 20_000)
	if _, fault := b.Check(r, Routes(runs)); exact || fault.Reason != OK || Total(runs) == 0 || !reflect.DeepEqual(runs, again) {
		t.Errorf("got %d, exact %v, %v; want the same legal run twice, unproven", Total(runs), exact, fault)
	}
}

func BenchmarkBest(b *testing.B) {
	for _, c := range []struct {
		title        events.Title
		name, trains string
	}{{"1830", "TwoDiesels", "D D"}, {"1854", "TwoOrientExpresses", "OE OE"}} {
		for seed := range uint64(4) {
			b.Run(fmt.Sprint(c.name, "/map", seed), func(b *testing.B) {
				board := lateMap(b, c.title, seed, 0)
				r := board.runner(c.trains)
				for b.Loop() {
					if _, exact := board.Best(r); !exact {
						b.Fatal("the search reached its bound")
					}
				}
			})
		}
	}
}

// BenchmarkBestOnContrivedMap has the slowest map known: its tiles were swapped
// at random for as long as that joined more track, and no rival has a token.
func BenchmarkBestOnContrivedMap(b *testing.B) {
	board := newTable(b, "1854", "8", Setup{}).with(`
		B16/39/4 B18/4/1 B20/45/2 B22/611/4 B24/42/1 B26/7/1 C15/58/1 C17/15/2 C19/3/5 C21/915/2 C23/456/0 C25/23/1
		D14/70/1 D16/58/4 D18/915/1 D20/611/3 D22/611/5 D24/4/2 D26/4/2 E3/619/3 E5/29/4 E7/41/4 E9/26/1 E11/14/0
		E13/611/0 E15/47/0 E17/40/0 E19/46/5 E21/611/2 E23/43/5 E25/24/0 F2/14/2 F4/19/0 F6/4/1 F8/15/1 F10/23/3
		F16/44/0 F20/16/1 F22/611/0 F24/58/0 G3/3/2 G9/23/5 G15/19/3 G19/28/0 G21/20/0 G23/8/1 H14/24/1 H16/619/4
		H18/619/1 H20/29/1 J30/15/2 J32/57/2 J34/15/4 J36/15/4 J38/15/5 K29/27/3 K31/24/3 K33/4/1 K35/26/2 K37/15/2
		K39/58/0 L30/58/1 L32/55/0 L34/28/3 L36/3/2 L38/25/1 F14/468/1 D14/469/5 D16/468/5 E15/467/2 F12/469/3
		F18/467/1 D24/467/1 F24/468/1 D26/468/4 C19/468/1 B18/469/5 C15/469/5 F16/467/2`).token(0, "C23 F22 C17 F8")
	r := board.runner("OE OE")
	for b.Loop() {
		if _, exact := board.Best(r); !exact {
			b.Fatal("the search reached its bound")
		}
	}
}
