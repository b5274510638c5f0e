package track

import (
	"math"
	"math/bits"

	"scrip/events"
	"scrip/variants"
)

// outlook is what the free track still offers at a stop.
type outlook struct {
	// admitted says that the present train may still visit it.
	admitted bool
	// near says that the present train can get here, and far that a later one can.
	near, far bool
	// free are the exits by which a train could come or go.
	free edges
	// away is how many legs the present train needs to get here.
	away int
}

// later returns the most that the trains after one can add, if that one earns so much.
func (s *search) later(a *attempt, revenue events.Money) (sum events.Money) {
	for _, other := range s.trains[a.index+1:] {
		if a.like(other) {
			sum += min(other.most, revenue)
		} else {
			sum += other.most
		}
	}
	return sum
}

// fewStops is so little room that it is quicker to try the last train's routes than to bound them.
const fewStops = 1

// promising reports whether going on from the end of an arm might beat the best so far.
func (s *search) promising(a *attempt, arm int, end *node, t *tally) bool {
	if a.before+a.ceiling+s.later(a, a.ceiling) <= s.best {
		return false
	}
	if a.index == len(s.trains)-1 && a.limited() && a.room(t) <= fewStops {
		return true
	}
	s.lookNear(a, arm, end, a.legsLeft(t))
	if a.shuttle() {
		own := s.shuttleBound(a)
		return own > t.floor && a.before+own+s.later(a, own) > s.best
	}
	var d demand
	d.add(s, a, t, 2-arm)
	if arm == 1 && a.express() && !a.AnyEnds {
		// The first arm's end is counted, whatever it is worth.
		d.fixed = a.end(0)
		d.sure += d.fixed.value
		d.stops--
	}
	own := min(a.ceiling, s.supply(a, &d))
	if own <= t.floor || a.before+own+s.later(a, own) <= s.best {
		return false
	}
	if a.index == len(s.trains)-1 {
		return true
	}
	if a.index == len(s.trains)-2 && s.ruledOut(s.best-a.before-own) {
		return false
	}
	terminus := s.lookFar()
	for _, other := range s.trains[a.index+1:] {
		if !other.shuttle() {
			d.add(s, other, &tally{}, 2)
			d.others++
		} else if terminus {
			d.sure += other.most
		}
	}
	return a.before+s.supply(a, &d) > s.best
}

// legsLeft returns the most legs that a route can still grow by.
func (a *attempt) legsLeft(t *tally) int {
	if a.limited() && a.Counts == variants.CountsStops {
		return a.room(t)
	}
	return anyNumber
}

// lookNear marks the stops that the present train could still add with so many legs.
func (s *search) lookNear(a *attempt, arm int, end *node, legs int) {
	for _, n := range s.nodes {
		n.outlook = outlook{admitted: a.admits(n)}
	}
	queue := s.queue[:0]
	queue = append(queue, end)
	if arm == 0 && end != a.root && a.root.open && !a.shuttle() {
		queue = append(queue, a.root)
	}
	for i := 0; i < len(queue); i++ {
		n := queue[i]
		s.work -= len(n.arcs)
		for j := range n.arcs {
			next := &n.arcs[j]
			// Most legs are free, and asking that here saves the call of barred.
			if !next.end.admitted || s.used.meets(&next.sides) && s.barred(next) {
				continue
			}
			n.free |= next.exit
			next.end.free |= next.entry
			if !next.end.near && next.end.open && n.away+1 < legs {
				next.end.away = n.away + 1
				queue = append(queue, next.end)
			}
			next.end.near = true
		}
	}
	s.queue = queue
}

// lookFar marks the stops that a later train could visit, and reports whether a terminus is one.
func (s *search) lookFar() (terminus bool) {
	queue := s.queue[:0]
	queue = append(queue, s.stations...)
	for _, n := range queue {
		n.far = true
	}
	for i := 0; i < len(queue); i++ {
		n := queue[i]
		s.work -= len(n.arcs)
		for j := range n.arcs {
			next := &n.arcs[j]
			if s.used.meets(&next.sides) {
				continue
			}
			n.free |= next.exit
			next.end.free |= next.entry
			if !next.end.far && next.end.open {
				queue = append(queue, next.end)
			}
			next.end.far, terminus = true, terminus || next.end.terminus
		}
	}
	s.queue = queue
	return terminus
}

func (s *search) shuttleBound(a *attempt) events.Money {
	for _, n := range s.nodes {
		if n.near && n.terminus {
			return min(a.ceiling, (a.root.value+n.value)*max(1, a.CityMultiplier)+s.extraBound(a, 1, 1))
		}
	}
	return 0
}

// demand is what some trains can still take from the stops.
type demand struct {
	// sure is earned already, or allowed for in full.
	sure events.Money
	// stops is how many more they can count. With freeTowns, towns are not among them.
	stops     int
	freeTowns bool
	// ends is how many ends their routes have yet to find.
	ends int
	// others is the number of trains beside the present one.
	others int
	// fixed is a stop that an express has passed and is sure to count.
	fixed *node
}

const anyNumber = math.MaxInt16

// add allows for a train whose route has got so far, and has so many ends to find.
func (d *demand) add(s *search, a *attempt, t *tally, ends int) {
	stops, freeTowns := a.room(t), a.Counts == variants.CountsCities
	d.stops, d.ends, d.freeTowns = d.stops+stops, d.ends+ends, d.freeTowns || freeTowns
	d.sure -= t.customs
	if !a.express() {
		d.sure += t.value + s.setBound(a, t)
	}
	if s.apart && a.CityMultiplier > 1 {
		d.sure += s.surplusBound(a, stops)
	}
	if len(s.runner.Extras) > 0 {
		if freeTowns {
			stops = anyNumber
		}
		d.sure += s.extraBound(a, stops, ends)
	}
}

// surplusBound returns the most that a train's multiplier could add at so many more stops.
func (s *search) surplusBound(a *attempt, stops int) (most events.Money) {
	for _, n := range s.nodes {
		on := n.on&a.bit != 0
		if (stops > 0 || n.town) && (on && a.express() || !on && a.mayAdd(n)) && s.board.multiplies(n.City, &a.train) {
			most += n.value * (a.CityMultiplier - 1)
			if !n.town {
				stops--
			}
		}
	}
	return most
}

// mayAdd reports whether the free track could still take a train to a stop.
func (a *attempt) mayAdd(n *node) bool { return a.begun && n.near || !a.begun && n.far }

// room returns how many more stops a train can count. An express may count others in place of those it has.
func (a *attempt) room(t *tally) int {
	switch {
	case a.express():
		return a.Reach
	case a.Reach == variants.Unlimited:
		return anyNumber
	case t.cities+t.towns == 0 && (a.Counts == variants.CountsHexEdges || a.Counts == variants.CountsNarrowHexEdges):
		return a.Reach + 1
	}
	return a.Reach - a.length(t.cities, t.towns, t.changes, t.edges) + max(0, a.ExtraTowns-t.towns)
}

// setBound returns the greatest set bonus that a route could come to.
func (s *search) setBound(a *attempt, t *tally) (most events.Money) {
	if len(s.runner.SetBonus) == 0 {
		return 0
	}
	count := t.inSet
	most = s.runner.setBonus(count)
	for _, n := range s.nodes {
		if n.inSet && n.on&a.bit == 0 && (n.near || n.far) {
			count++
			most = max(most, s.runner.setBonus(count))
		}
	}
	return most
}

// supply returns an upper bound on what a demand earns. A stop can be visited
// once by each train that gets there, and each visit takes two of its free exits,
// or one if the route ends there. The bound is the lower of two: that of the
// dearest visits, as many as the trains count, and that of all visits, with a
// closer account of the ends.
func (s *search) supply(a *attempt, d *demand) events.Money {
	var dearest, all events.Money
	var gains endGains
	stops, ends, recounts := d.stops, d.ends, a.express()
	s.work -= len(s.nodes)
	for _, n := range s.nodes {
		if stops == 0 && !d.freeTowns {
			return d.sure + dearest
		}
		through, ending := n.visits(d.others)
		if recounts && n.on&a.bit != 0 && n != d.fixed {
			through++
		}
		if through+ending == 0 {
			continue
		}
		all += n.value * events.Money(through)
		gains.offer(n, ending, d.ends)
		if n.town && d.freeTowns {
			dearest += n.value * events.Money(through+ending)
			continue
		}
		through = min(through, stops)
		ending = min(ending, ends, stops-through)
		stops, ends = stops-through-ending, ends-ending
		dearest += n.value * events.Money(through+ending)
	}
	return d.sure + min(dearest, all+gains.sum(d.ends))
}

// visits returns how many more trains can pass a stop, and how many more could
// visit it if enough of them ended there.
func (n *node) visits(others int) (through, ending int) {
	trains, exits := 0, bits.OnesCount8(uint8(n.free))
	if n.far {
		trains = others
	}
	if n.near {
		trains++
	}
	if n.open {
		through = min(trains, exits/2)
	}
	return through, min(trains, exits) - through
}

// endGains keeps the greatest gains that one end of a route can bring, in falling order.
type endGains [2 * maxTrains]events.Money

// offer adds a stop's extra visits. One that needs an exit which a passing train
// could use takes two ends, so each is credited with half.
func (g *endGains) offer(n *node, visits, ends int) {
	for i := range visits {
		if !n.open || i == 0 && bits.OnesCount8(uint8(n.free))%2 == 1 {
			g.insert(n.value, ends)
		} else {
			g.insert((n.value+1)/2, ends)
			g.insert((n.value+1)/2, ends)
		}
	}
}

func (g *endGains) insert(gain events.Money, ends int) {
	for i := ends - 1; i >= 0 && g[i] < gain; i-- {
		if i+1 < ends {
			g[i+1] = g[i]
		}
		g[i] = gain
	}
}

func (g *endGains) sum(ends int) (sum events.Money) {
	for _, gain := range g[:ends] {
		sum += gain
	}
	return sum
}
