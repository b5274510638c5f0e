package track

import (
	"fmt"
	"testing"
)

// The plus trains of 1835 add towns to their reach.

func TestBestWithPlusTrainsEqualsNaiveSearch(t *testing.T) {
	for _, home := range []string{"H2", "C11/1", "E19"} {
		earned := false
		for seed := range uint64(4) {
			b := newTable(t, "1835", []string{"4", "6+6"}[seed%2], Setup{}).build(seed, home, 24, int(seed%3), int(seed%4))
			for _, trains := range []string{"2+2 2+2 3", "3+3 4", "4+4 5+5", "6+6 6+6"} {
				r := b.runner(trains)
				var byTrain [][]candidate
				for _, train := range r.Trains {
					byTrain = append(byTrain, b.everyRoute(r, train.ID))
				}
				want := naiveBest(byTrain, crossed{})
				if runs, exact := b.Best(r); Total(runs) != want || !exact {
					t.Errorf("from %s, seed %d, trains %s: got %d (exact %v), want %d", home, seed, trains, Total(runs), exact, want)
				}
				earned = earned || want > 0
			}
		}
		if !earned {
			t.Errorf("from %s: no position had a run", home)
		}
	}
}

func TestTheFerryTakesItsToll(t *testing.T) {
	// From Schwerin, a 3 train gets through Hamburg to a town on the same bank, and to Bremen on the other.
	for next, want := range map[string]int{"B12/4/0": 10 + 60 + 10, "C9/8/4 D8/57/0": 10 + 50 + 20} {
		b := newTable(t, "1835", "6", Setup{}).with("C11/221/0 "+next).token(0, "C11")
		if runs, _ := b.Best(b.runner("3")); int(Total(runs)) != want {
			t.Errorf("with %q: got %d, want %d", next, Total(runs), want)
		}
	}
}

// BenchmarkPlusTrains searches maps on which every tile that fits has been laid, for
// a major with three tokens and for the Prussian with seven. The rivals have all their
// 18 tokens on the map, or none.
func BenchmarkPlusTrains(b *testing.B) {
	for _, rivals := range []int{18, 0} {
		b.Run(fmt.Sprint("rivals", rivals), func(b *testing.B) {
			var boards []table
			for seed := range uint64(20) {
				boards = append(boards, newTable(b, "1835", "6+6", Setup{}).build(seed, "E19", 400, 2+4*int(seed%2), rivals))
			}
			var took timings
			for b.Loop() {
				for i, board := range boards {
					for _, trains := range [][]string{{"4 5", "5+5 6", "4+4 6+6", "6 6+6", "6+6 6+6"}, {"4 4+4 5", "5 5+5 6", "4+4 5 6+6", "5+5 6 6+6", "6+6 6+6 6+6"}}[i%2] {
						if !took.prove(board, board.runner(trains)) {
							b.Fatalf("the search for %s reached its bound on map %d", trains, i)
						}
					}
				}
			}
			took.report(b)
		})
	}
}
