package track

import (
	"slices"

	"scrip/events"
	"scrip/variants"
)

// tally is the running account of a route.
type tally struct {
	cities, towns, ports, changes, edges, inSet int
	value, customs                              events.Money
	// floor is the most that it earned while it was shorter. More track is
	// worth using only for more than that.
	floor events.Money
}

// count adds a stop, at what it is worth to the train.
func (t *tally) count(n *node, worth events.Money) {
	if n.town {
		t.towns++
	} else {
		t.cities++
	}
	if n.port {
		t.ports++
	}
	if n.inSet {
		t.inSet++
	}
	t.value += worth
}

// grow tries every way to go on from the end of an arm.
func (s *search) grow(a *attempt, arm int, end *node, t *tally) {
	// came is the leg that the train would leave behind in passing this stop.
	var came *arc
	if n := len(a.arms[arm]); n > 0 {
		came = a.arms[arm][n-1]
	} else if arm == 1 {
		came = a.arms[0][0]
	}
	if came != nil && !end.open || s.work <= 0 {
		return
	}
	s.work -= len(end.arcs)
	ways, onward := make([]*arc, 0, 16), 0
	for i := range end.arcs {
		next := &end.arcs[i]
		if arm == 1 && end == a.root && next.exit < came.exit {
			continue // This pair of arms is tried the other way round.
		}
		if a.admits(next.end) && a.reaches(t, next) && a.joins(came, end, next) && !s.barred(next) {
			if ways = append(ways, next); next.end.open {
				onward++
			}
		}
	}
	// Until a route comes to a choice of ways onward, it is quicker tried than bounded.
	if len(ways) > 0 && (onward <= 1 || s.promising(a, arm, end, t)) {
		for _, next := range ways {
			s.take(a, arm, next, t, s.toll(came, end, next))
		}
	}
}

// reaches reports whether a train's route would be short enough with one more leg.
func (a *attempt) reaches(t *tally, next *arc) bool {
	if !a.limited() {
		return true
	}
	cities, towns := t.cities+1, t.towns
	if next.end.town {
		cities, towns = t.cities, t.towns+1
	}
	return a.length(cities, towns, t.changes+next.changes, t.edges+next.length(a.Counts)) <= a.Reach
}

// joins reports whether a train may leave a stop by a leg, having come by another or none.
func (a *attempt) joins(came *arc, at *node, next *arc) bool {
	return a.barredBy(&next.leg) == OK && (came == nil || !at.terminal || came.has(variants.Express) || next.has(variants.Express))
}

// toll is what a train pays for going on through a stop. Few maps have any, so the board is asked only on those.
func (s *search) toll(came *arc, at *node, next *arc) events.Money {
	switch {
	case came == nil || len(s.board.Map.features.Tolls) == 0:
		return 0
	case came.end == at:
		return s.board.toll(at.Hex, came.entry, next.exit)
	}
	return s.board.toll(at.Hex, came.exit, next.exit)
}

// take adds a leg to an arm, and tries all that can follow.
func (s *search) take(a *attempt, arm int, next *arc, before *tally, toll events.Money) {
	s.work--
	t := *before
	t.count(next.end, s.worth(a, next.end))
	t.changes += next.changes
	t.edges += next.length(a.Counts)
	t.customs += toll + s.runner.pays(&next.leg)
	s.used.flip(&next.sides)
	mark(next.end, a)
	a.arms[arm] = append(a.arms[arm], next)

	s.finish(a, next.end, &t)
	s.grow(a, arm, next.end, &t)
	if arm == 0 && !a.shuttle() {
		s.grow(a, 1, a.root, &t)
	}

	a.arms[arm] = a.arms[arm][:len(a.arms[arm])-1]
	mark(next.end, a)
	s.used.flip(&next.sides)
}

// finish ends a train's route where it is, and goes on to the next train.
func (s *search) finish(a *attempt, end *node, t *tally) {
	revenue := s.revenue(a, end, t)
	if revenue <= t.floor {
		return
	}
	t.floor = revenue
	total := a.before + revenue
	if total > s.best {
		s.best, s.found = total, s.findings(s.trains[:a.index+1])
	}
	if total+s.later(a, revenue) > s.best {
		s.start(a.index+1, total, revenue)
	}
}

// findings copies the routes that some trains are trying.
func (s *search) findings(trains []*attempt) []finding {
	found, arms := make([]finding, 0, maxTrains), &s.surveyor.armRoom
	for _, ran := range trains {
		if len(ran.arms[0]) > 0 {
			found = append(found, finding{ran.ID, [2][]*arc{arms.clone(ran.arms[0]...), arms.clone(ran.arms[1]...)}})
		}
	}
	return s.surveyor.findingRoom.clone(found...)
}

// revenue is what earn would make of the route so far, or 0 if it is none.
func (s *search) revenue(a *attempt, end *node, t *tally) events.Money {
	switch {
	case t.cities+t.towns-t.ports < 2, a.shuttle() && !end.terminus:
		return 0
	case len(s.runner.Extras) > 0 || a.AnyEnds:
		return s.price(a, t)
	case a.shuttle():
		return s.worth(a, a.root) + s.worth(a, end) - t.customs
	case a.express() && t.cities+t.towns > a.Reach:
		return s.bestStops(a) - t.customs
	case a.express():
		return t.value - t.customs
	}
	return t.value + s.runner.setBonus(t.inSet) - t.customs
}

// price lists the stops of the route so far, and leaves the sum to earn.
func (s *search) price(a *attempt, t *tally) events.Money {
	s.calls = s.calls[:0]
	for _, leg := range slices.Backward(a.arms[1]) {
		s.calls = append(s.calls, Call{City: leg.to})
	}
	s.calls = append(s.calls, Call{City: a.root.City})
	for _, leg := range a.arms[0] {
		s.calls = append(s.calls, Call{City: leg.to})
	}
	s.work -= len(s.calls)
	run := Run{Calls: s.calls, Customs: t.customs}
	s.board.earn(&run, s.runner, &a.train)
	for i := range s.runner.Extras {
		if a.extras>>i&1 != 0 {
			run.Revenue += s.board.extra(&s.runner.Extras[i], s.calls)
		}
	}
	return run.Revenue
}

func (s *search) worth(a *attempt, n *node) events.Money {
	if !n.varies {
		return n.value
	}
	return s.board.worth(n.City, s.runner, &a.train)
}

// end returns the stop at which an arm ends.
func (a *attempt) end(arm int) *node {
	if n := len(a.arms[arm]); n > 0 {
		return a.arms[arm][n-1].end
	}
	return a.root
}

// bestStops adds up both ends, a station and the best of the other stops.
func (s *search) bestStops(a *attempt) events.Money {
	first, last := a.end(0), a.end(1)
	sum, left := s.worth(a, first)+s.worth(a, last), a.Reach-2
	station := first.rank > 0 || last.rank > 0
	s.work -= len(s.nodes)
	for _, n := range s.nodes {
		if left == 0 {
			break
		}
		if n.on&a.bit != 0 && n != first && n != last && (station || n.rank > 0 || left > 1) {
			sum += s.worth(a, n)
			station = station || n.rank > 0
			left--
		}
	}
	return sum
}
