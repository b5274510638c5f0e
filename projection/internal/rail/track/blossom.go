package track

import (
	"sync"

	"scrip/variants"
)

// A trace crosses each hex side and passes each stop at most once, and in between it runs
// along one segment. Take each side as a pair of points, one in either hex, and each stop
// as a pair too. A trace is then a path that alternates between segments and pairs, and
// Edmonds's search with blossoms finds where such paths lead without trying them all.
// It takes no account of gauges, so it is exact only on track of one gauge.

// point is one of a pair: six on each hex for its sides, and then two for each stop.
type point int16

const (
	pointsPerHex = 6 + 2*variants.MaxStops
	// origin stands for all the sources, and noPoint for what lies off the map.
	origin  point = variants.MaxHexes * pointsPerHex
	noPoint       = origin + 1
)

func sidePoint(h Hex, e edge) point     { return point(h)*pointsPerHex + point(e) }
func stopPoint(h Hex, stop uint8) point { return point(h)*pointsPerHex + 6 + 2*point(stop) }

// standing is what a search knows of a point.
type standing uint8

const (
	unseen standing = iota
	// A trace can come to an inner point along a segment, and go on from an outer one.
	inner
	outer
	// A barred point may not be used.
	barred
)

// pointState is the search's note on one point.
type pointState struct {
	standing standing
	// from is the outer point from which an inner one was found, and base leads to that of its blossom.
	from, base point
	// walk is the latest look for a common base that came by here.
	walk int32
}

// blossoms searches one board for the traces from some sources.
type blossoms struct {
	tracer
	sources []City
	points  [noPoint + 1]pointState
	// seen lists the points to forget, and queue the outer ones.
	seen, queue []point
	walks       int32
}

// spareBlossoms keeps searches for their memory, which is large.
var spareBlossoms = sync.Pool{New: func() any { return new(blossoms) }}

// newBlossoms takes a spare search. Its old notes do no harm: each look begins by forgetting them.
func newBlossoms(t *tracer, sources []City) *blossoms {
	b := spareBlossoms.Get().(*blossoms)
	b.tracer, b.sources, b.walks = *t, append(b.sources[:0], sources...), 0
	return b
}

// mayReach reports whether some trace runs along a segment, in either direction, if gauges are left aside.
func (b *blossoms) mayReach(h Hex, index int) bool {
	s := b.board.cells[h].face.track[index]
	one, other := sidePoint(h, s.from), sidePoint(h, edge(s.to))
	if s.toStop {
		other = stopPoint(h, s.to)
	}
	return b.leaves(one, other) || b.leaves(other, one)
}

func (b *blossoms) partner(p point) point {
	h, at := Hex(p/pointsPerHex), p%pointsPerHex
	if at >= 6 {
		return p ^ 1
	}
	if n := b.board.Map.hexes[h].next[at]; n != NoHex {
		return sidePoint(n, edge(at).opposite())
	}
	return noPoint
}

// leaves reports whether a trace can go on from one point without having used the pair of another.
func (b *blossoms) leaves(goal, unused point) bool {
	for _, p := range b.seen {
		b.points[p].standing = unseen
	}
	b.seen, b.queue = b.seen[:0], b.queue[:0]
	b.note(unused, barred, noPoint)
	b.note(b.partner(unused), barred, noPoint)
	b.note(origin, outer, noPoint)
	for _, c := range b.sources {
		b.outOfStop(origin, c.Hex, uint8(c.Stop))
	}
	for i := 0; i < len(b.queue) && b.points[goal].standing != outer; i++ {
		p := b.queue[i]
		if h, at := Hex(p/pointsPerHex), p%pointsPerHex; at < 6 {
			b.intoHex(p, h, edge(at))
		} else {
			b.outOfStop(p, h, uint8(at-6)/2)
		}
	}
	return b.points[goal].standing == outer
}

func (b *blossoms) note(p point, as standing, from point) {
	b.points[p], b.seen = pointState{standing: as, from: from, base: p}, append(b.seen, p)
}

func (b *blossoms) outOfStop(p point, h Hex, stop uint8) {
	f := b.board.cells[h].face
	for set := f.atStop[stop]; set != 0; set &= set - 1 {
		if s := f.track[set.first()]; s.gauges() != 0 {
			b.follow(p, sidePoint(h, s.from))
		}
	}
}

func (b *blossoms) intoHex(p point, h Hex, in edge) {
	f := b.board.cells[h].face
	for set := f.atEdge[in]; set != 0; set &= set - 1 {
		switch s := f.track[set.first()]; {
		case s.gauges() == 0:
		case !s.toStop:
			b.follow(p, sidePoint(h, s.beyond(in)))
		case b.hexes[h].sources>>s.to&1 != 0:
			b.follow(p, origin)
		case b.passes(h, s.to):
			b.follow(p, stopPoint(h, s.to))
			b.follow(p, stopPoint(h, s.to)+1)
		}
	}
}

// follow takes a segment from an outer point. One that leads to another closes a
// loop, the blossom, which a trace can go round either way.
func (b *blossoms) follow(from, to point) {
	switch b.points[to].standing {
	case unseen:
		if next := b.partner(to); next != noPoint {
			b.note(to, inner, from)
			b.note(next, outer, noPoint)
			b.queue = append(b.queue, next)
		}
	case outer:
		if one, other := b.baseOf(from), b.baseOf(to); one != other {
			base := b.commonBase(one, other)
			b.shrink(one, base)
			b.shrink(other, base)
		}
	}
}

func (b *blossoms) baseOf(p point) point {
	for s := &b.points[p]; s.base != p; s = &b.points[p] {
		s.base = b.points[s.base].base
		p = s.base
	}
	return p
}

// before is the base that comes before another on the way from the origin.
func (b *blossoms) before(base point) point { return b.baseOf(b.points[b.partner(base)].from) }

// commonBase walks back from two bases in turn, until their ways meet.
func (b *blossoms) commonBase(one, other point) point {
	for b.walks++; ; one, other = other, one {
		if one == noPoint {
			continue
		}
		if b.points[one].walk == b.walks {
			return one
		}
		if b.points[one].walk = b.walks; one == origin {
			one = noPoint
		} else {
			one = b.before(one)
		}
	}
}

// shrink takes all from one base back to another into that one's blossom.
func (b *blossoms) shrink(p, base point) {
	for p != base {
		partner, next := b.partner(p), b.before(p)
		b.points[p].base, b.points[partner].base, b.points[partner].standing = base, base, outer
		b.queue, p = append(b.queue, partner), next
	}
}
