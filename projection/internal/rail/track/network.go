package track

import (
	"cmp"
	"slices"
	"sort"
	"sync"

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
	// surveyor owns the memory.
	surveyor *surveyor
}

type node struct {
	City
	arcs []arc
	// value is the most that the stop pays any of the trains.
	value events.Money
	// varies is set unless it pays them all that.
	varies bool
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
	// places holds each stop's place among the nodes, from 1.
	places [variants.MaxHexes][variants.MaxStops]int16
	// numbers holds the sides' numbers, from 1.
	numbers     [variants.MaxHexes][inside + 1]int16
	sides, arcs int
	surveyRoom
}

// surveyRoom is the memory of a network, which a later survey may use again.
type surveyRoom struct {
	// found are the arcs of the node in hand.
	found    []arc
	nodeRoom room[node]
	arcRoom  room[arc]
	hexRoom  room[Hex]
	// The rest is for the routes that a search finds on it.
	armRoom     room[*arc]
	findingRoom room[finding]
}

// room hands out lists from a few large ones.
type room[T any] struct{ taken []T }

// clone copies a list into the room.
func (r *room[T]) clone(list ...T) []T {
	if cap(r.taken)-len(r.taken) < len(list) {
		r.taken = make([]T, 0, max(len(list), 2*cap(r.taken), 16))
	}
	start := len(r.taken)
	r.taken = append(r.taken, list...)
	return slices.Clip(r.taken[start:])
}

func (r *room[T]) empty() { r.taken = r.taken[:0] }

var surveyors = sync.Pool{New: func() any { return new(surveyor) }}

// release gives up a network that will not be looked at again.
func (n *network) release() {
	s := n.surveyor
	s.nodeRoom.empty()
	s.arcRoom.empty()
	s.hexRoom.empty()
	s.armRoom.empty()
	s.findingRoom.empty()
	*s = surveyor{surveyRoom: s.surveyRoom, network: network{nodes: s.nodes[:0], stations: s.stations[:0]}, walker: walker{hexes: s.hexes}}
	surveyors.Put(s)
}

func (b *Board) survey(r *Runner) network {
	s := surveyors.Get().(*surveyor)
	s.surveyor, s.board, s.runner = s, b, r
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
			s.found = s.found[:0]
			s.whole = s.from(n.City, func(l leg) bool { return b.closed(l.to) || s.addArc(l) })
			n.arcs = s.arcRoom.clone(s.found...)
		}
	}
	slices.SortStableFunc(s.nodes, func(a, b *node) int { return cmp.Compare(b.value, a.value) })
	return s.network
}

func (s *surveyor) node(c City) *node {
	if place := s.places[c.Hex][c.Stop]; place > 0 {
		return s.nodes[place-1]
	}
	b, stop := s.board, s.board.stop(c)
	n := &s.nodeRoom.clone(node{
		City: c, town: b.isTown(c), port: b.idlePort(c), terminal: stop.Terminal,
		inSet: slices.Contains(s.runner.Set, c.Hex),
	})[0]
	beyond := s.express && slices.ContainsFunc(b.cells[c.Hex].face.segments(), func(s segment) bool { return s.gauge == variants.Express })
	n.place, n.open = n, !b.blocks(c, s.runner.Owner) && (!stop.Terminal || beyond)
	for i := range s.trains {
		t := s.trains[i]
		if s.apart {
			t.CityMultiplier = 0
		}
		worth := b.worth(c, s.runner, &t)
		n.varies = n.varies || s.apart || i > 0 && worth != n.value
		n.value = max(n.value, worth)
		n.terminus = n.terminus || b.isTerminus(c.Hex, &t)
	}
	if group := b.Map.hexes[c.Hex].group; group != NoHex {
		if i := slices.IndexFunc(s.nodes, func(other *node) bool { return b.Map.hexes[other.Hex].group == group }); i >= 0 {
			n.place = s.nodes[i].place
		}
	}
	s.nodes = append(s.nodes, n)
	s.places[c.Hex][c.Stop] = int16(len(s.nodes))
	return n
}

// addArc adds the leg that the walker is on, and reports whether there was room.
// The arcs are kept in order: to the dearest stops first, and then the shortest.
func (s *surveyor) addArc(l leg) bool {
	a := arc{leg: l, end: s.node(l.to), hexes: s.hexRoom.clone(s.hexes...)}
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
	at := sort.Search(len(s.found), func(i int) bool {
		other := &s.found[i]
		return other.end.value < a.end.value || other.end.value == a.end.value && other.edges > a.edges
	})
	s.found = slices.Insert(s.found, at, a)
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
