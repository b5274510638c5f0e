package track

import "slices"

// maxProbes bounds the work of one reach on track of several gauges. No printed map comes
// near it; past it, a segment counts as reached if only its gauges are in doubt.
const maxProbes = 5000

// settle adds the segments that the strict flood missed.
func (t *tracer) settle(sources []City) {
	loose := t.fresh()
	loose.flood(sources)
	var search *blossoms
	oneGauge := true
	for h := range Hex(len(t.board.cells)) {
		for doubt := loose.hexes[h].track &^ t.hexes[h].track; doubt != 0; doubt &= doubt - 1 {
			if search == nil {
				search, oneGauge = newBlossoms(t, sources), !t.board.hasNarrowGauge()
			}
			if search.mayReach(h, doubt.first()) && (oneGauge || t.reaches(h, doubt.first())) {
				t.hexes[h].track |= 1 << doubt.first()
			}
		}
	}
	if search != nil {
		spareBlossoms.Put(search)
	}
}

func (b *Board) hasNarrowGauge() bool {
	return slices.ContainsFunc(b.cells, func(c cell) bool {
		return slices.ContainsFunc(c.face.segments(), func(s segment) bool { return s.gauges() == narrow })
	})
}

// fresh returns a loose tracer that has found nothing yet, with the same trace behind it.
func (t *tracer) fresh() tracer {
	loose := tracer{board: t.board, unblocked: t.unblocked}
	for h := range t.board.cells {
		was := &t.hexes[h]
		loose.hexes[h] = traced{sources: was.sources, behind: was.behind, used: was.used}
	}
	return loose
}

// reaches looks for a trace along a segment, backwards from either end to a
// source. What makes a segment doubtful lies near it, so this fails early.
func (t *tracer) reaches(h Hex, index int) bool {
	s := t.board.cells[h].face.track[index]
	g := s.gauges()
	if !s.toStop {
		to := edge(s.to)
		return t.using(h, to, func() bool { return t.backOver(h, s.from, g) }) ||
			t.using(h, s.from, func() bool { return t.backOver(h, to, g) })
	}
	return t.using(h, s.from, func() bool { return t.backThrough(h, index, s.to) }) ||
		t.visiting(h, s.to, func() bool { return t.backOver(h, s.from, g) })
}

// using makes a test with a side on the trace.
func (t *tracer) using(h Hex, e edge, test func() bool) bool {
	flip := func() {
		t.hexes[h].used ^= e.bit()
		if n := t.board.Map.hexes[h].next[e]; n != NoHex {
			t.hexes[n].used ^= e.opposite().bit()
		}
	}
	flip()
	defer flip()
	return test()
}

// visiting makes a test with a stop on the trace.
func (t *tracer) visiting(h Hex, stop uint8, test func() bool) bool {
	t.hexes[h].behind |= 1 << stop
	found := test()
	t.hexes[h].behind &^= 1 << stop
	return found
}

// backOver reports whether a source can be found by leaving a hex over an edge.
func (t *tracer) backOver(h Hex, out edge, g gauges) bool {
	n, in := t.board.Map.hexes[h].next[out], out.opposite()
	if g == 0 || n == NoHex || t.hexes[h].used.has(out) {
		return false
	}
	if t.probes++; t.probes > maxProbes {
		return true
	}
	probe := t.fresh()
	probe.homing = true
	if probe.run(h, 0, out, g); !probe.home {
		return false
	}
	f := t.board.cells[n].face
	return t.using(h, out, func() bool {
		for set := f.atEdge[in]; set != 0; set &= set - 1 {
			s := f.track[set.first()]
			if s.toStop && g&s.gauges() != 0 && t.backThrough(n, set.first(), s.to) ||
				!s.toStop && t.backOver(n, s.beyond(in), g&s.gauges()) {
				return true
			}
		}
		return false
	})
}

// backThrough reports whether a stop, entered by a segment, is a source or leads to one.
func (t *tracer) backThrough(h Hex, index int, stop uint8) bool {
	if t.hexes[h].sources>>stop&1 != 0 {
		return true
	}
	if t.hexes[h].behind>>stop&1 != 0 || !t.passes(h, stop) {
		return false
	}
	f := t.board.cells[h].face
	return t.visiting(h, stop, func() bool {
		for set := f.atStop[stop] &^ (1 << index); set != 0; set &= set - 1 {
			if s := f.track[set.first()]; t.backOver(h, s.from, s.gauges()) {
				return true
			}
		}
		return false
	})
}
