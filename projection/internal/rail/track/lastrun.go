package track

import (
	"reflect"
	"slices"

	"scrip/variants"
)

// LastRuns remembers each company's latest best run with all that it depended on,
// for whoever asks turn after turn. Its zero value knows none.
type LastRuns [variants.MaxCompanies]*lastRun

type lastRun struct {
	board    Board
	stations []City
	runner   *Runner
	runs     []Run
}

// Best is the Board's, but does not search again if nothing that matters has changed.
// Do not change the runs, nor afterwards the runner. Nil LastRuns always search.
func (known *LastRuns) Best(b *Board, r *Runner) []Run {
	if known == nil {
		runs, _ := b.Best(r)
		return runs
	}
	last, stations := known[r.Owner], b.Stations(r.Owner)
	if last == nil {
		last = new(lastRun)
		known[r.Owner] = last
	}
	if !slices.Equal(last.stations, stations) || !reflect.DeepEqual(last.runner, r) || !b.alikeFor(r, &last.board) {
		last.runs, _ = b.Best(r)
		last.stations, last.runner = stations, r
		last.board = Board{Map: b.Map, Phase: b.Phase, cells: refill(last.board.cells, b.cells)}
	}
	return last.runs
}

// alikeFor reports whether an earlier board had the same on every hex that a company's trains can get to.
func (b *Board) alikeFor(r *Runner, earlier *Board) bool {
	if earlier.Map != b.Map || earlier.Phase != b.Phase {
		return false
	}
	// A reach leaves out express track, and so may fall short of where an express goes.
	anywhere := slices.ContainsFunc(r.Trains, func(t *variants.Train) bool { return t.Counts == variants.CountsBestStops })
	for h := range Hex(len(b.cells)) {
		if b.cells[h] != earlier.cells[h] && (anywhere || b.Reach(r.Owner).Touches(h)) {
			return false
		}
	}
	return true
}
