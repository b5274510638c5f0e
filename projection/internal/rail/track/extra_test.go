package track

import (
	"testing"

	"scrip/events"
	"scrip/variants"
)

// bonuses has one Extra of each kind, near Lancaster on the map of 1830.
func (b table) bonuses() map[string][]Extra {
	on := func(ids ...string) (hexes []Hex) {
		for _, id := range ids {
			hexes = append(hexes, b.hex(id))
		}
		return hexes
	}
	value := func(c Call) events.Money { return c.Value }
	return map[string][]Extra{
		"none":    nil,
		"flat":    {{Needs: [][]Hex{on("I15", "G17")}, Amount: 30}},
		"doubles": {{Needs: [][]Hex{on("K13", "I19")}, Each: value}},
		"capped":  {{Each: func(Call) events.Money { return 20 }, Most: 70}, {RedEnds: true, Amount: 50}},
		"once":    {{Needs: [][]Hex{on("H16"), on("I15", "H12")}, Amount: 60, Once: true}, {Each: value, OneStop: true, Once: true}},
	}
}

// naiveTotal tries every set of routes, and lets Price add each up.
func (b table) naiveTotal(r *Runner, byTrain [][]candidate, chosen []events.Route) (best events.Money) {
	runs, fault := b.Price(r, chosen)
	if fault.Reason != OK || len(byTrain) == 0 {
		return Total(runs)
	}
	for _, c := range byTrain[0] {
		best = max(best, b.naiveTotal(r, byTrain[1:], append(chosen, c.route)))
	}
	return max(best, b.naiveTotal(r, byTrain[1:], chosen))
}

func TestBestIsExactWithExtrasAndTraits(t *testing.T) {
	for seed := range uint64(4) {
		b := newTable(t, "1830", "D", Setup{}).build(seed, "H16", 22, int(seed%2), int(seed%3))
		b.Map.features.Tolls = map[events.Tile]toll{"14": {Bank: []int{0, 1}, Amount: 20}, "15": {Bank: []int{0, 1}, Amount: 20}}
		b.Map.features.Trains = map[events.Train]traits{"2": {ExtraTowns: 2}, "3": {CityMultiplier: 2}, "E": {AnyEnds: true}}
		for name, extras := range b.bonuses() {
			for _, trains := range []string{"2 3", "4 4", "D", "5"} {
				r := b.runner(trains)
				if r.Extras = extras; trains == "5" {
					r.Trains = []*variants.Train{{ID: "E", Reach: 3, Counts: variants.CountsBestStops}}
				}
				var byTrain [][]candidate
				for _, train := range r.Trains {
					byTrain = append(byTrain, b.everyRoute(r, train.ID))
				}
				runs, exact := b.Best(r)
				got, fault := b.Check(r, Routes(runs))
				if want := b.naiveTotal(r, byTrain, nil); got != want || !exact || got == 0 {
					t.Errorf("seed %d, %s, trains %s: got %d (exact %v, %v), want %d", seed, name, trains, got, exact, fault, want)
				}
			}
		}
	}
}

func TestTraitsAndTollsInTheAccount(t *testing.T) {
	// Lancaster (30) lies between Altoona (10) and a town (10) on G17.
	b := newTable(t, "1830", "D", Setup{}).with("H14/9/1 H16/14/0 G17/58/0").token(0, "H16")
	b.Map.features.Trains = map[events.Train]traits{"2": {ExtraTowns: 1}, "3": {CityMultiplier: 2}}
	for _, c := range []struct {
		train string
		bank  []int
		want  events.Money
	}{{"2", nil, 50}, {"3", nil, 90}, {"4", []int{0, 1}, 40}, {"4", []int{1, 3}, 50}} {
		b.Map.features.Tolls = map[events.Tile]toll{"14": {Bank: c.bank, Amount: 10}}
		runs, fault := b.Price(b.runner(c.train), routes(c.train+"=H12-H14-H16,H16-G17"))
		if Total(runs) != c.want {
			t.Errorf("train %s, bank %v: got %d (%v), want %d", c.train, c.bank, Total(runs), fault, c.want)
		}
	}
}
