package track

import (
	"math/bits"

	"scrip/variants"
)

// Reach is the track and the stops that a company's traces reached at one
// moment. It never changes, so an old one can be kept and used.
//
// A trace starts at a station and follows track for any distance. It uses no
// hex side and no stop twice, never reverses at a switch, keeps to one gauge
// between stops, and passes no terminal or blocked city.
type Reach struct {
	hexes []reached
	// phase is when it was traced, since a stop may open or close with the phase.
	phase int
}

type reached struct {
	track segments
	stops uint8
	// sides have a reached segment on either side.
	sides   edges
	station bool
}

// Stop reports whether a stop is reached.
func (r *Reach) Stop(c City) bool {
	return c.Stop >= 0 && r.hexes[c.Hex].stops>>c.Stop&1 != 0
}

// Touches reports whether any side of a hex is connected, so that a lay there could be.
func (r *Reach) Touches(h Hex) bool { return r.hexes[h].sides != 0 || r.hexes[h].station }

// Reach returns what a company reaches now.
func (b *Board) Reach(owner Owner) *Reach {
	if r := b.reach[owner]; r == nil || r.phase != b.Phase && len(b.Map.features.ClosedWhileZero) > 0 {
		t := tracer{board: b}
		b.reach[owner] = t.trace(b.appendStations(make([]City, 0, 8), owner))
	}
	return b.reach[owner]
}

// Linked reports whether a train of any length could run between stops of two
// hexes if no city were blocked.
func (b *Board) Linked(from, to Hex) bool {
	t := tracer{board: b, unblocked: true}
	var sources []City
	for stop := range b.Stops(from) {
		sources = append(sources, City{Hex: from, Stop: stop})
	}
	return t.trace(sources).hexes[to].stops != 0
}

// LeadsTo reports whether a company would reach any track on a hex if no city were blocked.
func (b *Board) LeadsTo(owner Owner, h Hex) bool {
	t := tracer{board: b, unblocked: true}
	return t.trace(b.Stations(owner)).hexes[h].track != 0
}

// tracer follows track. Trying every trace would take exponential time, so it
// floods instead, entering each side once in each direction and gauge. A strict
// flood minds the sides and stops behind it, and so finds only true traces, but
// may miss some. A loose flood does not, and finds all true ones and maybe more.
// The few segments on which they differ are settled one by one.
type tracer struct {
	board     *Board
	unblocked bool
	strict    bool
	// balked says that a flood was stopped by a side or stop behind it.
	balked bool
	// home says that a flood arrived at a source. One that is homing stops there.
	home, homing bool
	probes       int
	hexes        [variants.MaxHexes]traced
	// met are the hexes that floods have entered.
	met hexSet
}

// hexSet is a set of the hexes of a map.
type hexSet [(variants.MaxHexes + 63) / 64]uint64

func (s *hexSet) add(h Hex) { s[h>>6] |= 1 << (h & 63) }

// all yields the members in order.
func (s *hexSet) all(yield func(Hex) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(Hex(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

type traced struct {
	sources uint8
	// behind and used are the stops and sides on the trace so far.
	behind uint8
	used   edges
	// entered holds two bits of gauges for each edge.
	entered uint16
	// left are the segments by which a stop was left.
	left  segments
	track segments
}

// begin floods strictly from some stations, and returns them with the stops that count as such.
func (t *tracer) begin(stations []City) (sources []City) {
	sources = stations
	for _, c := range stations {
		// A trace that can pass a linked stop goes on as though it began there.
		if l, linked := t.board.link(c); linked && t.passes(c.Hex, uint8(l.to.Stop)) {
			sources = append(sources, l.to)
		}
	}
	for _, c := range sources {
		t.hexes[c.Hex].sources |= 1 << c.Stop
	}
	t.strict = true
	t.flood(sources)
	return sources
}

func (t *tracer) trace(stations []City) *Reach {
	if sources := t.begin(stations); t.balked {
		t.settle(sources)
	}
	r := &Reach{hexes: make([]reached, len(t.board.cells)), phase: t.board.Phase}
	for h := range r.hexes {
		if track := t.hexes[h].track; track != 0 {
			r.record(t.board, Hex(h), track)
		}
	}
	for _, c := range stations {
		r.hexes[c.Hex].station = true
		if l, linked := t.board.link(c); linked {
			r.hexes[c.Hex].stops |= 1<<c.Stop | 1<<l.to.Stop
		}
	}
	return r
}

func (r *Reach) record(b *Board, h Hex, track segments) {
	here := &r.hexes[h]
	here.track = track
	connect := func(e edge) {
		here.sides |= e.bit()
		if n := b.Map.hexes[h].next[e]; n != NoHex {
			r.hexes[n].sides |= e.opposite().bit()
		}
	}
	for ; track != 0; track &= track - 1 {
		s := b.cells[h].face.track[track.first()]
		connect(s.from)
		if s.toStop {
			here.stops |= 1 << s.to
		} else {
			connect(edge(s.to))
		}
	}
}

func (t *tracer) flood(sources []City) {
	for _, c := range sources {
		t.leave(c.Hex, t.board.cells[c.Hex].face.atStop[c.Stop])
	}
}

// leave follows segments out of a stop.
func (t *tracer) leave(h Hex, by segments) {
	t.hexes[h].left |= by
	for ; by != 0; by &= by - 1 {
		s := t.board.cells[h].face.track[by.first()]
		t.run(h, by.first(), s.from, s.gauges())
	}
}

// run follows a segment to an edge, and all that lies beyond it.
func (t *tracer) run(h Hex, index int, out edge, g gauges) {
	here := &t.hexes[h]
	if g == 0 || t.home && t.homing {
		return
	}
	if here.used.has(out) {
		t.balked = true
		return
	}
	here.track |= 1 << index
	n, in := t.board.Map.hexes[h].next[out], out.opposite()
	if n == NoHex {
		return
	}
	there := &t.hexes[n]
	if g &^= gauges(there.entered >> (2 * in)); g == 0 {
		return
	}
	there.entered |= uint16(g) << (2 * in)
	t.met.add(n)
	if t.strict {
		here.used |= out.bit()
		there.used |= in.bit()
	}
	t.enter(n, in, g)
	here.used &^= out.bit()
	there.used &^= in.bit()
}

// enter follows the segments at an edge into a hex, and all that lies beyond them.
func (t *tracer) enter(h Hex, in edge, g gauges) {
	f := t.board.cells[h].face
	for set := f.atEdge[in]; set != 0; set &= set - 1 {
		if s := f.track[set.first()]; !s.toStop {
			t.run(h, set.first(), s.beyond(in), g&s.gauges())
		} else if g&s.gauges() != 0 {
			t.arrive(h, set.first(), s.to)
		}
	}
}

// arrive follows a segment into a stop, and all that lies beyond it.
func (t *tracer) arrive(h Hex, index int, stop uint8) {
	if t.board.closed(City{Hex: h, Stop: int(stop)}) {
		return
	}
	here := &t.hexes[h]
	here.track |= 1 << index
	onward := t.board.cells[h].face.atStop[stop] &^ (1<<index | here.left)
	switch {
	case here.sources>>stop&1 != 0:
		t.home = true
	case onward == 0 || !t.passes(h, stop):
	case here.behind>>stop&1 != 0:
		t.balked = true
	case t.strict:
		here.behind |= 1 << stop
		t.leave(h, onward)
		here.behind &^= 1 << stop
	default:
		t.leave(h, onward)
	}
}

// passes reports whether a trace may go on through a stop that is not a source.
func (t *tracer) passes(h Hex, stop uint8) bool {
	c := &t.board.cells[h]
	return !c.face.stops[stop].Terminal && (t.unblocked || c.full>>stop&1 == 0) && !t.board.closed(City{Hex: h, Stop: int(stop)})
}

// homing returns a strict tracer that looks for one of a company's stations.
// What it finds is a true trace; that it finds none proves nothing.
func (b *Board) homing(owner Owner) tracer {
	t := tracer{board: b, strict: true, homing: true}
	for i := range b.tokens {
		if token := &b.tokens[i]; token.Owner == owner && !token.Reserved {
			t.hexes[token.Hex].sources |= 1 << token.Stop
		}
	}
	return t
}

// plainlyReached is a quick look for a trace that runs along a segment.
func (b *Board) plainlyReached(h Hex, s segment, owner Owner) bool {
	t := b.homing(owner)
	back := func(e edge) func() bool {
		return func() bool {
			t.run(h, 0, e, s.gauges())
			return t.home
		}
	}
	if s.toStop {
		return t.hexes[h].sources>>s.to&1 != 0 && s.gauges() != 0 || t.visiting(h, s.to, back(s.from))
	}
	return t.using(h, edge(s.to), back(s.from)) || t.using(h, s.from, back(edge(s.to)))
}
