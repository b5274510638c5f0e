package track

import (
	"scrip/events"
	"scrip/variants"
)

// Extent is the size of a company's network, or what a lay adds to it.
type Extent struct {
	// Hexes are those that its track touches.
	Hexes int
	// Stops are those that it reaches, and Value is their sum.
	Stops int
	Value events.Money
	// Ahead counts the cities and off-board areas on those hexes that it does not reach.
	Ahead int
}

// Forecast tells quickly what lays would add to a company's network. It traces the
// network once, and then only what lies beyond each lay. Such a trace forgets how it
// got to the hex, so where track runs in a loop it may count too much: a Forecast is
// for weighing lays, and never for judging them.
type Forecast struct {
	// now is the real board, and trial shares all with it but the cells.
	now           *Board
	trial         Board
	before, after tracer
	// tunnelled is room for a face that has tunnels.
	tunnelled face
}

// Start makes it the forecast of a company, which is good until the board changes.
func (f *Forecast) Start(b *Board, owner Owner) {
	cells := refill(f.trial.cells, b.cells)
	f.now, f.trial, f.before = b, *b, tracer{board: b}
	f.trial.cells = cells
	f.before.begin(b.appendStations(make([]City, 0, 8), owner))
	f.after = f.before
	f.after.board = &f.trial
}

// Gain returns what a tile or a tunnel that fits would add.
func (f *Forecast) Gain(l Lay) (gain Extent) {
	t, h := &f.after, l.Hex
	here := &t.hexes[h]
	if here.track == 0 && here.sources == 0 && here.enteredBy()&f.now.Map.face(l).exits == 0 {
		return Extent{}
	}
	f.put(l)
	t.met, here.track, here.left = hexSet{}, 0, 0
	t.met.add(h)
	for stop, by := range f.trial.cells[h].face.atStop {
		if here.sources>>stop&1 != 0 {
			t.leave(h, by)
		}
	}
	for in := range edge(6) {
		if g := f.before.hexes[h].enteredIn(in); g != 0 {
			here.used = in.bit()
			t.enter(h, in, g)
		}
	}
	for n := range t.met.all {
		if was, is := &f.before.hexes[n], &t.hexes[n]; n == h || is.track != was.track || was.entered == 0 {
			gain.count(&f.trial, n, is, 1)
			gain.count(f.now, n, was, -1)
		}
		t.hexes[n] = f.before.hexes[n]
	}
	f.trial.cells[h] = f.now.cells[h]
	return gain
}

// put shows a lay on the trial board. Stations and full cities follow their stops.
func (f *Forecast) put(l Lay) {
	cell, here := &f.trial.cells[l.Hex], &f.after.hexes[l.Hex]
	old, next, tunnels := cell.face, f.now.Map.face(l), f.now.tunnelTrack(l.Hex)
	if f.now.Map.IsTunnel(l.Tile) {
		next, tunnels = old, next.segments()
	}
	if cell.face = next; len(tunnels) > 0 {
		f.tunnelled, cell.face = *next, &f.tunnelled
		for _, s := range tunnels {
			f.tunnelled.add(s)
		}
	}
	full, sources := cell.full, here.sources
	if full|sources == 0 || old == next {
		return
	}
	var filled [variants.MaxStops]int
	cell.full, here.sources = 0, 0
	heirs, _ := follow(f.now.bare(l.Hex), next, true)
	for from, to := range heirs[:len(old.stops)] {
		if to < 0 {
			continue
		}
		here.sources |= sources >> from & 1 << to
		if filled[to] += int(full>>from&1) * old.stops[from].Slots; filled[to] > 0 && filled[to] >= next.stops[to].Slots {
			cell.full |= 1 << to
		}
	}
}

// enteredIn returns the gauges in which a trace has come into the hex over an edge.
func (t *traced) enteredIn(e edge) gauges { return gauges(t.entered>>(2*e)) & anyGauge }

// enteredBy returns the edges over which a trace has come into the hex.
func (t *traced) enteredBy() (in edges) {
	for e := range edge(6) {
		if t.enteredIn(e) != 0 {
			in |= e.bit()
		}
	}
	return in
}

// count adds what a trace found on a hex or, with a sign of -1, takes it away.
func (x *Extent) count(b *Board, h Hex, found *traced, sign int) {
	if found.entered == 0 && found.track == 0 && found.sources == 0 {
		return
	}
	x.Hexes += sign
	f := b.cells[h].face
	for i := range f.stops {
		switch stop := &f.stops[i]; {
		case found.track&f.atStop[i] != 0:
			x.Stops += sign
			x.Value += events.Money(sign) * stop.Values[b.Phase]
		case stop.Kind != variants.Town:
			x.Ahead += sign
		}
	}
}
