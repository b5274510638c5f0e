package track

import (
	"scrip/events"
	"scrip/variants"
)

// leg is the track from one stop to the next.
type leg struct {
	from, to City
	// exit and entry are the edges by which it leaves one stop and enters the other.
	exit, entry edges
	// edges and changes count the hex sides and the gauge changes that it crosses.
	edges, changes int
	customs        events.Money
	// uses has a bit for each variants.Gauge on the way.
	uses uint8
}

// inside stands for an edge on the track that joins two stops of one hex.
const inside edge = 6

// link returns the leg from a stop to the one that it is linked with on its hex.
func (b *Board) link(c City) (leg, bool) {
	l := leg{from: c, to: City{Hex: c.Hex, Stop: 1 - c.Stop}, exit: inside.bit(), entry: inside.bit(), uses: 1 << variants.Standard}
	return l, b.cells[c.Hex].face.linked && c.Stop < 2
}

// turn swaps a leg's ends.
func (l *leg) turn() { l.from, l.to, l.exit, l.entry = l.to, l.from, l.entry, l.exit }

func (l *leg) has(g variants.Gauge) bool { return l.uses>>g&1 != 0 }

func (l *leg) mixed() bool { return l.has(variants.Standard) && l.has(variants.Narrow) }

// cross counts the crossing of a side.
func (l *leg) cross(h *hexInfo, e edge) {
	l.edges++
	if h.gaugeChange.has(e) {
		l.changes++
	}
}

// length returns what a leg uses up of a train that counts hex edges.
func (l *leg) length(counts variants.Measure) int {
	if counts == variants.CountsHexEdges && l.has(variants.Narrow) || counts == variants.CountsNarrowHexEdges && l.has(variants.Standard) {
		return 2 * l.edges
	}
	return l.edges
}

// crossed is a set of hex sides, each marked on both its hexes.
type crossed [variants.MaxHexes]edges

func (c *crossed) flip(h, n Hex, e edge) {
	c[h] ^= e.bit()
	c[n] ^= e.opposite().bit()
}

// maxWalk bounds the steps of one walker, which only a maze of plain track reaches.
const maxWalk = 200_000

// walker visits every leg from a stop.
type walker struct {
	board   *Board
	express bool
	used    crossed
	steps   int
	// hexes are those of the leg so far.
	hexes []Hex
}

// from calls visit for each leg to another stop, until it returns false. During
// the call, hexes holds the leg's hexes. It reports whether it came to the end.
func (w *walker) from(c City, visit func(leg) bool) bool {
	f := w.board.cells[c.Hex].face
	for set := f.atStop[c.Stop]; set != 0; set &= set - 1 {
		s := f.track[set.first()]
		w.hexes = append(w.hexes[:0], c.Hex)
		if !w.over(leg{from: c, exit: s.from.bit(), uses: 1 << s.gauge}, c.Hex, s.from, visit) {
			return false
		}
	}
	if l, linked := w.board.link(c); linked {
		w.hexes = append(w.hexes[:0], c.Hex, c.Hex)
		return visit(l)
	}
	return true
}

func (w *walker) allows(l *leg) bool { return !l.mixed() && (w.express || !l.has(variants.Express)) }

func (w *walker) over(l leg, h Hex, out edge, visit func(leg) bool) bool {
	hex := &w.board.Map.hexes[h]
	n, in := hex.next[out], out.opposite()
	if n == NoHex || w.used[h].has(out) || !w.allows(&l) {
		return true
	}
	w.steps++
	l.entry = in.bit()
	l.cross(hex, out)
	w.used.flip(h, n, out)
	w.hexes = append(w.hexes, n)
	f, more := w.board.cells[n].face, w.steps <= maxWalk
	for set := f.atEdge[in]; set != 0 && more; set &= set - 1 {
		s, on := f.track[set.first()], l
		on.uses |= 1 << s.gauge
		if !s.toStop {
			on.customs += w.board.Map.hexes[n].Customs
			more = w.over(on, n, s.beyond(in), visit)
		} else if on.to = (City{Hex: n, Stop: int(s.to)}); on.to != on.from && w.allows(&on) {
			more = visit(on)
		}
	}
	w.hexes = w.hexes[:len(w.hexes)-1]
	w.used.flip(h, n, out)
	return more
}

// HasRoute reports whether track joins one of a company's stations to another
// stop, at any distance. A port counts as one only with ports.
func (b *Board) HasRoute(owner Owner, ports bool) bool {
	w := walker{board: b, hexes: make([]Hex, 0, 16)}
	found := false
	for _, t := range b.tokens {
		if t.Owner == owner && !t.Reserved && !found {
			w.from(t.City, func(l leg) bool {
				found = (ports || !b.stop(l.to).Port) && !b.closed(l.to)
				return !found
			})
		}
	}
	return found
}

// readLeg follows the hexes of a leg and marks the sides that it crosses. It
// returns the hex at fault, if any.
func (b *Board) readLeg(ids []events.Hex, used *crossed) (leg, events.Hex, Reason) {
	if len(ids) < 2 {
		return leg{}, "", NoTrack
	}
	h, ok := b.Map.FindHex(ids[0])
	if !ok {
		return leg{}, ids[0], NoSuchHex
	}
	if l, linked := b.link(City{Hex: h}); linked && len(ids) == 2 && ids[1] == ids[0] {
		if used[h].has(inside) {
			return l, ids[0], TrackReused
		}
		used[h] |= inside.bit()
		return l, "", OK
	}
	return b.followLeg(h, ids, used)
}

// followLeg is readLeg for a leg that leaves its first hex.
func (b *Board) followLeg(h Hex, ids []events.Hex, used *crossed) (leg, events.Hex, Reason) {
	var l leg
	var in edge
	for i, id := range ids[1:] {
		n, ok := b.Map.FindHex(id)
		if !ok {
			return l, id, NoSuchHex
		}
		out, adjacent := b.Map.edgeTo(h, n)
		var s segment
		if i == 0 {
			s, ok = b.cells[h].face.toStop(out)
			l.from, l.exit = City{Hex: h, Stop: int(s.to)}, out.bit()
		} else {
			s, ok = b.cells[h].face.between(in, out)
			l.customs += b.Map.hexes[h].Customs
		}
		if !adjacent || !ok {
			return l, ids[i], NoTrack
		}
		if used[h].has(out) {
			return l, ids[i], TrackReused
		}
		used.flip(h, n, out)
		l.uses |= 1 << s.gauge
		l.cross(&b.Map.hexes[h], out)
		h, in = n, out.opposite()
	}
	s, ok := b.cells[h].face.toStop(in)
	l.to, l.entry = City{Hex: h, Stop: int(s.to)}, in.bit()
	l.uses |= 1 << s.gauge
	switch {
	case !ok:
		return l, ids[len(ids)-1], NoTrack
	case l.mixed():
		return l, ids[0], GaugesMixed
	}
	return l, "", OK
}
