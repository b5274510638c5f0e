package track

import (
	"strings"
	"testing"
)

// inChina is a runner of 1880 that can earn the Trans-Siberian bonus, and more in Taiwan.
func (b table) inChina(trains string) *Runner {
	r := b.runner(trains)
	r.Extras = []Extra{{Name: "Trans-Siberian", Needs: [][]Hex{{b.hex("A3")}, {b.hex("A15")}}, Amount: 50}}
	r.Bonuses = []Bonus{{Hex: b.hex("N16"), Amount: 20}}
	return r
}

func TestBestInChinaEqualsNaiveSearch(t *testing.T) {
	for seed := range uint64(naiveSeeds) {
		home := []string{"B8", "F8/3", "P14", "C11"}[seed%4]
		b := newTable(t, "1880", []string{"C3", "D3"}[seed/4], Setup{}).build(seed, home, 28, int(seed%3), int(seed%2))
		for _, trains := range []string{"2+2 3+3", "4+4 6E", "6E 6E", "8E 10"} {
			r := b.inChina(trains)
			if r.FreeCustoms = seed == 1; seed == 2 {
				r.Extras, r.Bonuses = append(r.Extras, Extra{Needs: [][]Hex{{b.hex("N16")}}, Amount: 20, Unsought: true}), nil
			}
			var byTrain [][]candidate
			for _, train := range r.Trains {
				byTrain = append(byTrain, b.everyRoute(r, train.ID))
			}
			runs, exact := b.Best(r)
			got, fault := b.Check(r, Routes(runs))
			if want := naiveBest(byTrain, crossed{}); got != want || !exact || want == 0 {
				t.Errorf("from %s, seed %d, trains %s: got %d (exact %v, %v), want %d", home, seed, trains, got, exact, fault, want)
			}
		}
	}
}

func TestSweepInChinaEqualsSearch(t *testing.T) {
	for seed := range uint64(naiveSeeds) {
		home := []string{"B8", "F8/3", "K15", "C11"}[seed%4]
		b := newTable(t, "1880", []string{"C3", "D3"}[seed/4], Setup{}).build(seed, home, 55, int(seed%3), int(seed%2))
		for _, trains := range []string{"2+2 3+3 4", "4+4 6E", "6E 8E", "8E 10"} {
			r := b.inChina(trains)
			r.FreeCustoms = seed == 1
			want, got := b.search(r, maxWork), b.sweep(r, answer{}, maxWork)
			if runs, fault := b.Price(r, got.routes); !got.exact || !want.exact || got.earned != want.earned || Total(runs) != want.earned {
				t.Errorf("seed %d, trains %s: swept %d, priced at %d (%v), want %d", seed, trains, got.earned, Total(runs), fault, want.earned)
			}
		}
	}
}

// fullChina is a map of 1880 with every tile laid that fits, a company's three tokens, and 0, 12 or 24 others.
func fullChina(t testing.TB, phase string, seed uint64) table {
	home := []string{"F8/3", "K15", "B8", "L10", "J6"}[seed%5]
	return newTable(t, "1880", phase, Setup{}).build(seed, home, 1000, 2, 12*int(seed%3))
}

// BenchmarkBestOnFullChina runs the longest trains that a company may own together, on thirty such maps.
func BenchmarkBestOnFullChina(b *testing.B) {
	byPhase := map[string][]table{}
	for seed := range uint64(30) {
		for _, phase := range []string{"C2", "D3"} {
			byPhase[phase] = append(byPhase[phase], fullChina(b, phase, seed))
		}
	}
	for _, trains := range []string{"6 6 6", "6 4+4 4+4", "4+4 4+4 4+4", "10 10", "6E 6E", "6E 8E", "8E 8E", "8E 10"} {
		// Three trains are allowed only until phase C2.
		boards := byPhase["D3"]
		if strings.Count(trains, " ") > 1 {
			boards = byPhase["C2"]
		}
		b.Run(strings.ReplaceAll(trains, " ", "-"), func(b *testing.B) {
			var took timings
			for b.Loop() {
				for seed, board := range boards {
					if !took.prove(board, board.inChina(trains)) {
						b.Fatalf("the run on map %d is not proven", seed)
					}
				}
			}
			took.report(b)
		})
	}
}
