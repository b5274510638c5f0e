package track

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/variants"
)

// Sketch is a route given in one of three ways.
type Sketch struct {
	Train events.Train
	// Legs spell the track out, as in a log.
	Legs [][]events.Hex
	// Stops are the hexes of its stops, in order. Those that a shuttle or an express
	// passes on the way may be left out.
	Stops []events.Hex
	// Over are all the hexes that it runs over, in any order.
	Over []events.Hex
	// Earns, if set, is preferred to any other revenue.
	Earns events.Money
}

// maxPlanWork bounds the legs that Plan tries.
const maxPlanWork = 200_000

// Plan finds track for each sketch, such that together they are legal and earn most.
func (b *Board) Plan(r *Runner, sketches []Sketch) ([]Run, Fault) {
	if runs, fault, done := b.planWithPullmansLast(r, sketches); done {
		return runs, fault
	}
	p := &planner{board: b, runner: r, sketches: sketches, ways: map[City][]way{}, work: maxPlanWork, faultAt: -1}
	for _, w := range sketches {
		for _, id := range slices.Concat(w.Stops, w.Over) {
			if _, ok := b.Map.FindHex(id); !ok {
				return nil, Fault{Reason: NoSuchHex, Train: w.Train, Hex: id}
			}
		}
	}
	p.next(nil)
	if !p.solved && b.Map.quirks {
		p.lenient, p.work = true, maxPlanWork
		p.next(nil)
	}
	if !p.solved {
		return nil, p.fault
	}
	return p.best, Fault{}
}

// way is a leg with its hexes.
type way struct {
	to    City
	hexes []events.Hex
}

// planner tries the track that suits each sketch in turn, and leaves the rules to Price.
type planner struct {
	board    *Board
	runner   *Runner
	sketches []Sketch
	ways     map[City][]way
	work     int
	// lenient lets a route given by Over pass a blocked city, as the site once did.
	lenient bool

	solved bool
	best   []Run
	// fault is that of the attempt which got furthest, and faultAt how far that was.
	fault   Fault
	faultAt int
}

func (p *planner) fail(route, progress int, fault Fault) {
	if at := route*(variants.MaxHexes+1) + min(progress, variants.MaxHexes); at > p.faultAt {
		p.fault, p.faultAt = fault, at
	}
}

// next tests the routes so far, and tries every route for the sketch after them.
func (p *planner) next(routes []events.Route) {
	runs, fault := p.board.Price(p.runner, routes)
	p.work -= len(routes)
	switch last := len(routes) - 1; {
	case fault.Reason == Blocked && p.lenient && len(p.sketches[last].Over) > 0:
		routes[last].PastBlock = true
		p.next(routes)
	case fault.Reason != OK:
		p.fail(last, variants.MaxHexes, fault)
	case len(routes) < len(p.sketches):
		p.begin(routes, &p.sketches[len(routes)])
	case !p.solved || cmp.Or(p.met(runs)-p.met(p.best), cmp.Compare(Total(runs), Total(p.best))) > 0:
		p.solved, p.best = true, runs
	}
}

// met counts the runs that earn what their sketch says.
func (p *planner) met(runs []Run) (n int) {
	for i, w := range p.sketches {
		if w.Earns > 0 && runs[i].Revenue == w.Earns {
			n++
		}
	}
	return n
}

func (p *planner) begin(routes []events.Route, w *Sketch) {
	i := slices.IndexFunc(p.runner.Trains, func(t *variants.Train) bool { return t.ID == w.Train })
	if p.board.Map.IsPullman(w.Train) && len(w.Legs) == 0 {
		p.next(append(routes, events.Route{Train: w.Train, Legs: [][]events.Hex{slices.Concat(w.Stops, w.Over)}}))
		return
	}
	if i < 0 || len(w.Stops) < 2 && len(w.Over) < 2 {
		p.next(append(routes, events.Route{Train: w.Train, Legs: w.Legs}))
		return
	}
	starts := w.Over
	if len(w.Stops) > 0 {
		starts = w.Stops[:1]
	}
	p.fail(len(routes), 0, Fault{Reason: NoTrack, Train: w.Train, Hex: starts[0]})
	t := p.board.Map.train(p.runner.Trains[i])
	d := draft{planner: p, Sketch: w, routes: routes, skips: t.skips()}
	for _, id := range starts {
		h, _ := p.board.Map.FindHex(id)
		for stop := range p.board.Stops(h) {
			d.extend([]City{{Hex: h, Stop: stop}}, nil, 1)
		}
	}
}

func (p *planner) waysFrom(c City) []way {
	ways, known := p.ways[c]
	if !known {
		w := walker{board: p.board, express: true}
		w.from(c, func(l leg) bool {
			ways = append(ways, way{to: l.to, hexes: p.board.Map.ids(w.hexes)})
			return len(ways) < maxArcs
		})
		p.ways[c] = ways
	}
	return ways
}

// draft is the search for one sketch's track.
type draft struct {
	*planner
	*Sketch
	routes []events.Route
	skips  bool
}

// extend goes on from the last of some stops, of which so many were named.
func (d *draft) extend(stops []City, legs [][]events.Hex, named int) {
	byStops := len(d.Stops) > 0
	if byStops && named == len(d.Stops) || !byStops && covers(legs, d.Over) {
		d.next(append(d.routes, events.Route{Train: d.Train, Legs: legs}))
		if byStops {
			return
		}
	}
	if byStops {
		d.fail(len(d.routes), named, Fault{Reason: NoTrack, Train: d.Train, Hex: d.Stops[named]})
	}
	for _, w := range d.waysFrom(stops[len(stops)-1]) {
		arrives := byStops && d.board.Map.hexes[w.to.Hex].ID == d.Stops[named]
		switch d.work--; {
		case d.work < 0:
			return
		case arrives:
			d.extend(append(stops, w.to), append(legs, w.hexes), named+1)
		case slices.Contains(stops, w.to):
		case byStops && d.skips && !d.board.blocks(w.to, d.runner.Owner), !byStops && covers([][]events.Hex{d.Over}, w.hexes):
			d.extend(append(stops, w.to), append(legs, w.hexes), named)
		}
	}
}

// covers reports whether each of some hexes lies on one of the legs.
func covers(legs [][]events.Hex, hexes []events.Hex) bool {
	return !slices.ContainsFunc(hexes, func(id events.Hex) bool {
		return !slices.ContainsFunc(legs, func(leg []events.Hex) bool { return slices.Contains(leg, id) })
	})
}
