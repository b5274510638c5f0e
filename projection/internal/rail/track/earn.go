package track

import (
	"slices"

	"scrip/events"
)

// earn chooses the stops that count and adds up the revenue, without the Extras
// that only one route in a turn gets.
func (b *Board) earn(run *Run, r *Runner, t *train) Reason {
	for i := range run.Calls {
		call := &run.Calls[i]
		call.Value, call.Counted = b.worth(call.City, r, t), !t.skips()
	}
	if t.express() && !b.countBest(run.Calls, r, t) {
		return NoStation
	}
	if t.shuttle() && !b.countEnds(run.Calls, r.Owner, t) {
		return WrongEnds
	}
	var stops events.Money
	stops, run.SetBonus = b.sum(run.Calls, r)
	if !t.skips() && len(r.SetBonus) > 0 {
		inSet := 0
		for _, call := range run.Calls {
			if slices.Contains(r.Set, call.Hex) {
				inSet++
			}
		}
		run.SetBonus += r.setBonus(inSet)
	}
	run.Revenue = max(0, stops+run.SetBonus-run.Customs)
	return OK
}

// sum adds up the counted stops, and the Extras that every route may get.
func (b *Board) sum(calls []Call, r *Runner) (stops, extras events.Money) {
	for _, call := range calls {
		if call.Counted {
			stops += call.Value
		}
	}
	for i := range r.Extras {
		if x := &r.Extras[i]; !x.Once {
			extras += b.extra(x, calls)
		}
	}
	return stops, extras
}

// countDearest counts the most valuable call not yet counted that passes a test.
func countDearest(calls []Call, test func(Call) bool) bool {
	best := -1
	for i, call := range calls {
		if !call.Counted && (best < 0 || call.Value > calls[best].Value) && test(call) {
			best = i
		}
	}
	if best >= 0 {
		calls[best].Counted = true
	}
	return best >= 0
}

// countBest counts the stops that earn most, and those that a bonus needs where that pays better.
func (b *Board) countBest(calls []Call, r *Runner, t *train) bool {
	choice, most := extraSet(0), events.Money(-1)
	for wanted := extraSet(0); len(r.Extras) > 0 && wanted < 1<<len(r.Extras); wanted++ {
		if !b.countFor(calls, r, t, wanted) {
			continue
		}
		if stops, extras := b.sum(calls, r); stops+extras > most {
			choice, most = wanted, stops+extras
		}
	}
	return b.countFor(calls, r, t, choice)
}

// countFor counts both ends if the train must, the stops that some Extras need, a
// station and the best of the rest. It reports whether the reach allows that.
func (b *Board) countFor(calls []Call, r *Runner, t *train, wanted extraSet) bool {
	left := t.Reach
	for i := range calls {
		if calls[i].Counted = !t.AnyEnds && (i == 0 || i == len(calls)-1); calls[i].Counted {
			left--
		}
	}
	need := func(test func(Call) bool) {
		if !slices.ContainsFunc(calls, func(c Call) bool { return c.Counted && test(c) }) && countDearest(calls, test) {
			left--
		}
	}
	for i, x := range r.Extras {
		for _, hexes := range x.Needs {
			need(func(c Call) bool { return wanted>>i&1 != 0 && !x.Unsought && slices.Contains(hexes, c.Hex) })
		}
	}
	need(func(c Call) bool { return b.holds(c.City, r.Owner) })
	for range left {
		countDearest(calls, func(Call) bool { return true })
	}
	return left >= 0
}

// countEnds counts the terminus at one end and the station at the other. The
// site lets the station lie anywhere on the route, and takes the best.
func (b *Board) countEnds(calls []Call, owner Owner, t *train) bool {
	end, start := &calls[0], &calls[len(calls)-1]
	if !b.isTerminus(end.Hex, t) {
		end, start = start, end
	}
	end.Counted = true
	return b.isTerminus(end.Hex, t) && countDearest(calls, func(call Call) bool {
		return (b.Map.quirks || call.City == start.City) && b.holds(call.City, owner)
	})
}
