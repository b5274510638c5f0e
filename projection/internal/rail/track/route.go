package track

import (
	"slices"

	"scrip/events"
	"scrip/variants"
)

// judge tests the legs of one route against its train, and prices them.
func (b *Board) judge(r *Runner, train *variants.Train, legs []leg, pastBlock bool, calls []Call) (Run, Fault) {
	if len(legs) == 0 {
		return Run{}, Fault{Reason: TooFewStops}
	}
	if at, why := b.chain(r.Owner, train, legs, pastBlock); why != OK {
		return Run{}, Fault{Reason: why, Hex: b.Map.hexes[at].ID}
	}
	calls = append(calls, Call{City: legs[0].from})
	for i := range legs {
		calls = append(calls, Call{City: legs[i].to})
	}
	if fault := b.visits(r.Owner, calls); fault.Reason != OK {
		return Run{}, fault
	}
	run := Run{Calls: calls}
	b.measure(&run, train, legs)
	if limited(train) && run.Length > train.Reach {
		return Run{}, Fault{Reason: TooLong, Got: int64(run.Length), Want: int64(train.Reach)}
	}
	return run, Fault{Reason: b.earn(&run, r, train)}
}

// limited reports whether a train's reach limits the length of its route.
func limited(train *variants.Train) bool {
	return train.Reach != variants.Unlimited && !skips(train)
}

// skips reports whether a train passes stops that it does not count.
func skips(train *variants.Train) bool {
	return train.Counts == variants.CountsGhan || express(train)
}

func express(train *variants.Train) bool { return train.Counts == variants.CountsBestStops }

// chain turns the legs so that each starts where the last ended, and tests the
// stops that the train passes between them.
func (b *Board) chain(owner Owner, train *variants.Train, legs []leg, pastBlock bool) (Hex, Reason) {
	if first := &legs[0]; len(legs) > 1 && first.to != legs[1].from && first.to != legs[1].to {
		first.from, first.to = first.to, first.from
	}
	for i := range legs {
		l := &legs[i]
		if l.has(variants.Express) && !express(train) {
			return l.from.Hex, ExpressOnly
		}
		if i == 0 {
			continue
		}
		last := &legs[i-1]
		if l.from != last.to {
			l.from, l.to = l.to, l.from
		}
		switch {
		case l.from != last.to:
			return last.to.Hex, Broken
		case b.blocks(l.from, owner) && !pastBlock:
			return l.from.Hex, Blocked
		case b.stop(l.from).Terminal && !l.has(variants.Express) && !last.has(variants.Express):
			return l.from.Hex, PastTerminal
		}
	}
	return NoHex, OK
}

func (b *Board) holds(c City, owner Owner) bool {
	for i := range b.tokens {
		if t := &b.tokens[i]; t.Owner == owner && t.City == c && !t.Reserved {
			return true
		}
	}
	return false
}

func (b *Board) blocks(c City, owner Owner) bool {
	return b.cells[c.Hex].full>>c.Stop&1 != 0 && !b.holds(c, owner)
}

// visits tests the stops of a route as a set.
func (b *Board) visits(owner Owner, calls []Call) Fault {
	station, stops := false, 0
	for i, call := range calls {
		hex := &b.Map.hexes[call.Hex]
		for _, earlier := range calls[:i] {
			if earlier.City == call.City {
				return Fault{Reason: StopTwice, Hex: hex.ID}
			}
			if hex.group != NoHex && hex.group == b.Map.hexes[earlier.Hex].group {
				return Fault{Reason: GroupTwice, Hex: hex.ID}
			}
		}
		station = station || b.holds(call.City, owner)
		if !b.stop(call.City).Port {
			stops++
		}
	}
	switch {
	case !station:
		return Fault{Reason: NoStation}
	case stops < 2:
		return Fault{Reason: TooFewStops}
	}
	return Fault{}
}

// measure counts what a route holds, and its length as the train sees it.
func (b *Board) measure(run *Run, train *variants.Train, legs []leg) {
	edges := 0
	for i := range legs {
		edges += legs[i].length(train.Counts)
		run.GaugeChanges += legs[i].changes
		run.Customs += legs[i].customs
	}
	for _, call := range run.Calls {
		if b.stop(call.City).Kind == variants.Town {
			run.Towns++
		} else {
			run.Cities++
		}
	}
	run.Length = lengthOf(train, run.Cities, run.Towns, run.GaugeChanges, edges)
}

func lengthOf(train *variants.Train, cities, towns, changes, edges int) int {
	switch train.Counts {
	case variants.CountsCities:
		return cities + max(0, changes-train.FreeGaugeChanges)
	case variants.CountsHexEdges, variants.CountsNarrowHexEdges:
		return edges
	}
	return cities + towns
}

// worth returns what a stop pays one of a company's trains.
func (b *Board) worth(c City, r *Runner, train *variants.Train) events.Money {
	value := b.Value(c)
	if diesel := b.stop(c).Diesel; train.Diesel && diesel > 0 {
		value = diesel
	}
	for _, bonus := range r.Bonuses {
		if bonus.Hex == c.Hex {
			value += bonus.Amount
		}
	}
	return value
}

// earn chooses the stops that count and adds up the revenue.
func (b *Board) earn(run *Run, r *Runner, train *variants.Train) Reason {
	for i := range run.Calls {
		call := &run.Calls[i]
		call.Value, call.Counted = b.worth(call.City, r, train), !skips(train)
	}
	if express(train) && !b.countBest(run.Calls, r.Owner, train.Reach) {
		return NoStation
	}
	if train.Counts == variants.CountsGhan && !b.countGhan(run.Calls, r.Owner) {
		return WrongEnds
	}
	inSet := 0
	for _, call := range run.Calls {
		if call.Counted {
			run.Revenue += call.Value
		}
		if slices.Contains(r.Set, call.Hex) {
			inSet++
		}
	}
	if !skips(train) {
		run.SetBonus = r.setBonus(inSet)
	}
	run.Revenue = max(0, run.Revenue+run.SetBonus-run.Customs)
	return OK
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

// countBest counts both ends, a station and the best of the rest, up to the reach.
func (b *Board) countBest(calls []Call, owner Owner, reach int) bool {
	first, last := &calls[0], &calls[len(calls)-1]
	first.Counted, last.Counted = true, true
	station := func(call Call) bool { return b.holds(call.City, owner) }
	left := reach - 2
	if !station(*first) && !station(*last) {
		countDearest(calls, station)
		left--
	}
	for range left {
		countDearest(calls, func(Call) bool { return true })
	}
	return left >= 0
}

func (b *Board) terminus(h Hex) bool {
	return slices.Contains(b.Map.rail.GhanHexes, b.Map.hexes[h].ID)
}

// countGhan counts the terminus at one end and the station at the other. The
// site lets the station lie anywhere on the route, and takes the best.
func (b *Board) countGhan(calls []Call, owner Owner) bool {
	end, start := &calls[0], &calls[len(calls)-1]
	if !b.terminus(end.Hex) {
		end, start = start, end
	}
	end.Counted = true
	return b.terminus(end.Hex) && countDearest(calls, func(call Call) bool {
		return (b.Map.quirks || call.City == start.City) && b.holds(call.City, owner)
	})
}
