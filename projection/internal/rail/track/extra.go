package track

import (
	"slices"

	"scrip/events"
	"scrip/variants"
)

// Extra is a bonus for a route as a whole. Only the stops that the train counts matter to it.
type Extra struct {
	// Name is what the account of a run calls it.
	Name string
	// Needs holds lists of hexes. The route must have a stop on some hex of each list.
	Needs [][]Hex
	// RedEnds asks for a red hex at both ends of the route.
	RedEnds bool

	// Amount is paid for the route.
	Amount events.Money
	// Each, if set, says what is paid for a stop as well. It is never below zero,
	// and never falls as the stop's Value rises.
	Each func(Call) events.Money
	// OneStop pays for no stop but the one that brings most.
	OneStop bool
	// Most caps what a route gets, unless it is zero.
	Most events.Money
	// Unsought plays no part in which stops an express counts.
	Unsought bool
	// Once gives it to only one route in a turn: the last of those that get most from it.
	Once bool
}

// Earned is what a route got from an Extra.
type Earned struct {
	Name   string
	Amount events.Money
}

func (b *Board) isRed(h Hex) bool { return b.Map.hexes[h].Colour == variants.Red }

// extra returns what a route gets from a bonus, leaving aside the other routes.
func (b *Board) extra(x *Extra, calls []Call) events.Money {
	if len(calls) == 0 || x.RedEnds && (!b.isRed(calls[0].Hex) || !b.isRed(calls[len(calls)-1].Hex)) {
		return 0
	}
	for _, hexes := range x.Needs {
		if !slices.ContainsFunc(calls, func(c Call) bool { return c.Counted && slices.Contains(hexes, c.Hex) }) {
			return 0
		}
	}
	var stops events.Money
	for _, call := range calls {
		if call.Counted && x.Each != nil {
			stops = x.add(stops, x.Each(call))
		}
	}
	return x.capped(stops)
}

// add takes one more stop into what the stops have brought.
func (x *Extra) add(stops, one events.Money) events.Money {
	if x.OneStop {
		return max(stops, one)
	}
	return stops + one
}

// capped returns the whole bonus, given what the stops have brought.
func (x *Extra) capped(stops events.Money) events.Money {
	if x.Most > 0 {
		return min(x.Amount+stops, x.Most)
	}
	return x.Amount + stops
}

// award names a run's extras, and adds those that only one route in a turn gets.
func (b *Board) award(r *Runner, runs []Run) {
	for i := range r.Extras {
		x := &r.Extras[i]
		var winner *Run
		var most events.Money
		for j := range runs {
			switch amount := b.extra(x, runs[j].Calls); {
			case amount == 0:
			case !x.Once:
				runs[j].Extras = append(runs[j].Extras, Earned{x.Name, amount})
			case amount >= most:
				winner, most = &runs[j], amount
			}
		}
		if winner != nil {
			winner.Extras = append(winner.Extras, Earned{x.Name, most})
			winner.SetBonus += most
			winner.Revenue += most
		}
	}
}

// extraSet is a set of a runner's Extras.
type extraSet uint32

// shareOut lists the ways to give each of the Extras that are earned Once to one
// of some trains. Each way has a set for each train.
func (s *search) shareOut(trains []*variants.Train) [][]extraSet {
	ways := [][]extraSet{make([]extraSet, len(trains))}
	for i := range s.runner.Extras {
		if x := &s.runner.Extras[i]; !x.Once || !s.could(x, func(*node) bool { return true }) {
			continue
		}
		var longer [][]extraSet
		for _, way := range ways {
			for t := range trains {
				if !repeats(trains, way, t) {
					longer = append(longer, slices.Clone(way))
					longer[len(longer)-1][t] |= 1 << i
				}
			}
		}
		ways = longer
	}
	return ways
}

// repeats reports whether an earlier train is of the same kind, and has the same extras.
func repeats(trains []*variants.Train, extras []extraSet, t int) bool {
	for earlier := range t {
		if trains[earlier].ID == trains[t].ID && extras[earlier] == extras[t] {
			return true
		}
	}
	return false
}

// could reports whether the stops that pass a test include those that a bonus asks for.
func (s *search) could(x *Extra, open func(*node) bool) bool {
	for _, hexes := range x.Needs {
		if !slices.ContainsFunc(s.nodes, func(n *node) bool { return open(n) && slices.Contains(hexes, n.Hex) }) {
			return false
		}
	}
	reds := 0
	for _, n := range s.nodes {
		if x.RedEnds && open(n) && s.board.isRed(n.Hex) {
			reds++
		}
	}
	return !x.RedEnds || reds > 1
}

// extraBound returns the most that a route could get from the Extras, if it may
// still add so many stops and ends.
func (s *search) extraBound(a *attempt, stops, ends int) (most events.Money) {
	open := func(n *node) bool { return n.on&a.bit != 0 || a.mayAdd(n) }
	for i := range s.runner.Extras {
		x := &s.runner.Extras[i]
		s.work -= len(s.nodes)
		if (!x.Once || a.extras>>i&1 != 0) && s.could(x, open) {
			most += x.capped(s.stopsBound(a, x, open, stops, ends))
		}
	}
	return most
}

// stopsBound returns the most that a route's stops could bring of a bonus.
func (s *search) stopsBound(a *attempt, x *Extra, open func(*node) bool, stops, ends int) events.Money {
	if x.Each == nil {
		return 0
	}
	var sure, passed, dearest events.Money
	var ending endGains
	for _, n := range s.nodes {
		if !open(n) {
			continue
		}
		gain := x.Each(Call{City: n.City, Value: s.worth(a, n), Counted: true})
		switch through, _ := n.visits(1); {
		case x.OneStop || n.on&a.bit != 0:
			sure = x.add(sure, gain)
			continue
		case through > 0 || n.open && n.free == 0:
			passed += gain
		default:
			ending.insert(gain, ends)
		}
		dearest = max(dearest, gain)
	}
	return sure + min(passed+ending.sum(ends), dearest*events.Money(stops))
}
