package track

import (
	"strings"
	"testing"

	"scrip/events"
)

// The search is held against a naive one elsewhere, so it serves as the measure here.
func TestSweepEqualsSearch(t *testing.T) {
	for _, c := range []struct {
		title       events.Title
		phase, home string
		tiles       int
		trains      []string
	}{
		{"1856", "D", "F15", 50, []string{"2 2 3 4", "5 5 6", "5 6 D", "D D D"}},
		{"1856", "D", "O16", 40, []string{"3 3", "6 D", "D D"}},
		{"1830", "D", "H16", 40, []string{"2 3 3", "6 D", "D D"}},
		{"1889", "D", "I2", 40, []string{"4 5", "6 D", "D D"}},
		{"1835", "6+6", "C11", 35, []string{"2+2 3", "4+4 5 5+5", "6+6 6+6"}},
		{"18GA", "8", "F6", 40, []string{"2 3 3", "5 8"}},
		{"18EU", "8", "G12", 35, []string{"2 2 3", "4 5", "8 8"}},
	} {
		swept := 0
		for seed := range uint64(6) {
			b := newTable(t, c.title, c.phase, Setup{}).build(seed, c.home, c.tiles, int(seed%4), int(seed%3)*3)
			for _, trains := range c.trains {
				r := b.runner(trains)
				r.Bonuses = []Bonus{{Hex: b.city(c.home).Hex, Amount: events.Money(seed % 2 * 25)}}
				want, got := b.search(r, maxWork), b.sweep(r, answer{}, maxWork)
				if !got.exact && got.routes == nil {
					continue // a map with unusual track is left to the search
				}
				swept++
				if runs, fault := b.Price(r, got.routes); !got.exact || !want.exact || got.earned != want.earned || Total(runs) != want.earned {
					t.Errorf("%s, seed %d, trains %s: swept %d, priced at %d (%v), want %d", c.title, seed, trains, got.earned, Total(runs), fault, want.earned)
				}
			}
		}
		if swept == 0 {
			t.Errorf("%s from %s: no position was swept", c.title, c.home)
		}
	}
}

// withRights is a runner of 1856 that has both the bridge and the tunnel.
func (b table) withRights(trains string) *Runner {
	r := b.runner(trains)
	r.Extras = []Extra{
		{Name: "bridge", Needs: [][]Hex{{b.hex("P17"), b.hex("P19")}}, Amount: 10},
		{Name: "tunnel", Needs: [][]Hex{{b.hex("B13")}}, Amount: 10},
	}
	return r
}

func TestExtrasAsBonusesEarnTheSame(t *testing.T) {
	for seed := range uint64(6) {
		b := newTable(t, "1856", "5", Setup{}).build(seed, []string{"C14", "O16"}[seed%2], 40, 1, 0)
		r := b.withRights("3 5")
		r.Extras = append(r.Extras, Extra{Name: "port", Needs: [][]Hex{{b.hex("E18")}}, Amount: 20})
		if runs, exact := b.Best(r); !exact || Total(runs) != b.search(r, maxWork).earned {
			t.Errorf("seed %d: got %d, want %d", seed, Total(runs), b.search(r, maxWork).earned)
		}
	}
}

// fullOntario is a map of 1856 with every tile laid that fits, the CGR's ten tokens, and up to twelve others.
func fullOntario(t testing.TB, seed uint64) table {
	return newTable(t, "1856", "D", Setup{}).build(seed, "F15", 1000, 9, 6*int(seed%3))
}

func TestThreeDieselsOnAFullMapAreProven(t *testing.T) {
	b := fullOntario(t, 0)
	r := b.withRights("D D D")
	runs, exact := b.Best(r)
	if searched := b.search(r, quickWork); !exact || searched.exact || Total(runs) < searched.earned {
		t.Errorf("got %d, exact %v, where a short search finds %d", Total(runs), exact, searched.earned)
	}
}

// BenchmarkBestOnFullOntario has the CGR run with both rights, on forty such maps.
func BenchmarkBestOnFullOntario(b *testing.B) {
	var boards []table
	for seed := range uint64(40) {
		boards = append(boards, fullOntario(b, seed))
	}
	for _, trains := range []string{"5 6", "D D", "5 5 6", "5 6 D", "D D D"} {
		b.Run(strings.ReplaceAll(trains, " ", "-"), func(b *testing.B) {
			var took timings
			for b.Loop() {
				for seed, board := range boards {
					if !took.prove(board, board.withRights(trains)) {
						b.Fatalf("the run on map %d is not proven", seed)
					}
				}
			}
			took.report(b)
		})
	}
}
