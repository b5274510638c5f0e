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
				all = append(all, candidate{run.Revenue, c.used})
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
