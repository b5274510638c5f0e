package track

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/variants"
)

// sideSet is a set of the hex sides at which legs can meet: those at a stop or
// a switch. Two legs that share any side share one of these.
type sideSet [4]uint64

const (
	maxSides = 64 * len(sideSet{})
	maxArcs  = 20_000
)

func (s *sideSet) meets(o *sideSet) bool { return s[0]&o[0]|s[1]&o[1]|s[2]&o[2]|s[3]&o[3] != 0 }

func (s *sideSet) within(o *sideSet) bool {
	return s[0]&^o[0]|s[1]&^o[1]|s[2]&^o[2]|s[3]&^o[3] == 0
}

func (s *sideSet) flip(o *sideSet) {
	s[0] ^= o[0]
	s[1] ^= o[1]
	s[2] ^= o[2]
	s[3] ^= o[3]
}

// network is the stops that a company can run to, and the legs between them.
type network struct {
	// nodes are in order of falling value, and stations in that of their rank.
	nodes, stations []*node
	// apart says that the trains do not all multiply alike. The nodes' values then leave
	// that out, and the bounds allow for it train by train.
	apart bool
	// whole is false if the track was too much to list.
	whole bool
}

type node struct {
	City
	arcs []arc
	// value is the most that the stop pays any of the trains.
	value events.Money
	// place stands for its group, or is the node itself.
	place *node
	// rank numbers the stations from 1. It is 0 for another stop.
	rank                                  int
	town, port, terminal, inSet, terminus bool
	// open says that some train can pass through.
	open bool

	// on and taken are the sets of trains whose routes hold this stop, and this place.
	on, taken uint16
	outlook
}

// arc is a leg in one direction.
type arc struct {
	sides sideSet
	end   *node
	leg
	hexes []Hex
}

// surveyor builds a network, outwards from the stations.
type surveyor struct {
	network
	walker
	runner *Runner
	trains []train
	byCity map[City]*node
	// numbers holds the sides' numbers, from 1.
	numbers     [variants.MaxHexes][inside + 1]int16
	sides, arcs int
}

func (b *Board) survey(r *Runner) network {
	s := &surveyor{walker: walker{board: b}, runner: r, byCity: map[City]*node{}}
	for _, spec := range r.Trains {
		t := b.Map.train(spec)
		s.trains, s.express = append(s.trains, t), s.express || t.express()
		s.apart = s.apart || t.CityMultiplier != s.trains[0].CityMultiplier
	}
	s.whole = true
	for _, c := range b.Stations(r.Owner) {
		if n := s.node(c); n.rank == 0 {
			s.stations = append(s.stations, n)
			n.rank = len(s.stations)
		}
	}
	for i := 0; i < len(s.nodes) && s.whole; i++ {
		if n := s.nodes[i]; n.open || n.rank > 0 {
			s.whole = s.from(n.City, func(l leg) bool { return b.closed(l.to) || s.addArc(n, l) })
			slices.SortStableFunc(n.arcs, func(a, b arc) int {
				return cmp.Or(cmp.Compare(b.end.value, a.end.value), cmp.Compare(a.edges, b.edges))
			})
		}
	}
	slices.SortStableFunc(s.nodes, func(a, b *node) int { return cmp.Compare(b.value, a.value) })
	return s.network
}

func (s *surveyor) node(c City) *node {
	if n := s.byCity[c]; n != nil {
		return n
	}
	b, stop := s.board, s.board.stop(c)
	n := &node{
		City: c, town: b.isTown(c), port: b.idlePort(c), terminal: stop.Terminal,
		inSet: slices.Contains(s.runner.Set, c.Hex),
	}
	beyond := s.express && slices.ContainsFunc(b.cells[c.Hex].face.segments(), func(s segment) bool { return s.gauge == variants.Express })
	n.place, n.open = n, !b.blocks(c, s.runner.Owner) && (!stop.Terminal || beyond)
	for i := range s.trains {
		t := s.trains[i]
		if s.apart {
			t.CityMultiplier = 0
		}
		n.value = max(n.value, b.worth(c, s.runner, &t))
		n.terminus = n.terminus || b.isTerminus(c.Hex, &t)
	}
	for _, other := range s.nodes {
		if group := b.Map.hexes[c.Hex].group; group != NoHex && group == b.Map.hexes[other.Hex].group {
			n.place = other.place
		}
	}
	s.byCity[c] = n
	s.nodes = append(s.nodes, n)
	return n
}

// addArc adds the leg that the walker is on, and reports whether there was room.
func (s *surveyor) addArc(from *node, l leg) bool {
	a := arc{leg: l, end: s.node(l.to), hexes: slices.Clone(s.hexes)}
	for i, n := range s.hexes[1:] {
		h := s.hexes[i]
		out, _ := s.board.Map.edgeTo(h, n)
		in := out.opposite()
		if n == h {
			out, in = inside, inside
		} else if !s.board.cells[h].face.junction(out) && !s.board.cells[n].face.junction(in) {
			continue
		}
		if s.numbers[h][out] == 0 {
			if s.sides++; s.sides > maxSides {
				return false
			}
			s.numbers[h][out], s.numbers[n][in] = int16(s.sides), int16(s.sides)
		}
		number := s.numbers[h][out] - 1
		a.sides[number/64] |= 1 << (number % 64)
	}
	from.arcs = append(from.arcs, a)
	s.arcs++
	return s.arcs < maxArcs
}

// junction reports whether the track at an edge is a switch or leads to a stop.
func (f *face) junction(e edge) bool {
	at := f.atEdge[e]
	return at&(at-1) != 0 || f.track[at.first()].toStop
}

func (m *Map) ids(hexes []Hex) []events.Hex {
	ids := make([]events.Hex, len(hexes))
	for i, h := range hexes {
		ids[i] = m.hexes[h].ID
	}
	return ids
}
