package track

import "scrip/variants"

// judge tests the legs of one route against its train, and prices them.
func (b *Board) judge(r *Runner, t *train, legs []leg, pastBlock bool, calls []Call) (Run, Fault) {
	if len(legs) == 0 {
		return Run{}, Fault{Reason: TooFewStops}
	}
	if at, why := b.chain(r.Owner, t, legs, pastBlock); why != OK {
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
	b.measure(&run, r, t, legs)
	if t.limited() && run.Length > t.Reach {
		return Run{}, Fault{Reason: TooLong, Got: int64(run.Length), Want: int64(t.Reach)}
	}
	return run, Fault{Reason: b.earn(&run, r, t)}
}

// chain turns the legs so that each starts where the last ended, and tests the
// stops that the train passes between them.
func (b *Board) chain(owner Owner, t *train, legs []leg, pastBlock bool) (Hex, Reason) {
	if first := &legs[0]; len(legs) > 1 && first.to != legs[1].from && first.to != legs[1].to {
		first.turn()
	}
	for i := range legs {
		l := &legs[i]
		if why := t.barredBy(l); why != OK {
			return l.from.Hex, why
		}
		if i == 0 {
			continue
		}
		last := &legs[i-1]
		if l.from != last.to {
			l.turn()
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
		if b.closed(call.City) {
			return Fault{Reason: Closed, Hex: hex.ID}
		}
		station = station || b.holds(call.City, owner)
		if !b.idlePort(call.City) {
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
func (b *Board) measure(run *Run, r *Runner, t *train, legs []leg) {
	edges := 0
	for i := range legs {
		edges += legs[i].length(t.Counts)
		run.GaugeChanges += legs[i].changes
		run.Customs += r.pays(&legs[i])
		if i > 0 {
			run.Customs += b.toll(legs[i].from.Hex, legs[i-1].entry, legs[i].exit)
		}
	}
	for _, call := range run.Calls {
		if b.isTown(call.City) {
			run.Towns++
		} else {
			run.Cities++
		}
	}
	run.Length = t.length(run.Cities, run.Towns, run.GaugeChanges, edges)
}
