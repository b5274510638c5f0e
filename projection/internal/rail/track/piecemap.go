package track

import (
	"math"
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail/track/sweep"
	"scrip/variants"
)

// pieceMap cuts a network into the pieces and links of a problem for sweep, and turns the answer into legs.
type pieceMap struct {
	board *Board
	// customs says that the company pays them, and skips that one of its trains may skip stops.
	customs, skips bool
	hexes          []usedHex
	stops          map[*node]*sweep.Stop
	pieces         []piece
	problem        sweep.Problem
}

// usedHex is the track of one hex that some leg runs on.
type usedHex struct {
	// joins has the edges that plain track joins each edge to, and stops the stop that each leads to.
	joins [6]edges
	stops [6]*node
	// pieces has the piece that each edge leads to, from 1. There is none for plain track
	// that offers no choice, nor for a stop that a route can only end at.
	pieces [6]int
	// links has the link that crosses each edge of a piece, from 1.
	links [6]int
}

// piece is some track of a hex, with the edge of each of its ports.
type piece struct {
	hex   Hex
	ports []edge
}

// read notes the track that a network's legs run on, and reports whether all of it is ordinary.
func (m *pieceMap) read(net network) bool {
	for _, from := range net.nodes {
		if from.port || from.place.Hex != from.Hex && (from.open || from.place.open) {
			return false
		}
		for i := range from.arcs {
			a := &from.arcs[i]
			if a.changes != 0 || a.uses != 1<<variants.Standard || a.exit == inside.bit() {
				return false
			}
			m.readLeg(from, a)
		}
	}
	return net.whole && len(net.nodes) < math.MaxUint8
}

func (m *pieceMap) readLeg(from *node, a *arc) {
	var in edge
	for i, next := range a.hexes[1:] {
		here := &m.hexes[a.hexes[i]]
		out, _ := m.board.Map.edgeTo(a.hexes[i], next)
		if i == 0 {
			here.stops[out] = from
		} else {
			here.joins[in] |= out.bit()
			here.joins[out] |= in.bit()
		}
		in = out.opposite()
	}
	m.hexes[a.end.Hex].stops[in] = a.end
}

// joined lists the edges that lead to the same track or place as one does.
func (h *usedHex) joined(e edge) []edge {
	ports := []edge{e}
	for i := 0; i < len(ports); i++ {
		for other := range edge(6) {
			a, b := h.stops[ports[i]], h.stops[other]
			if (h.joins[ports[i]].has(other) || a != nil && b != nil && a.place == b.place) && !slices.Contains(ports, other) {
				ports = append(ports, other)
			}
		}
	}
	return ports
}

// cut makes the problem's pieces and links.
func (m *pieceMap) cut(net network) {
	for h := range m.board.Map.Hexes() {
		for e := range edge(6) {
			here := &m.hexes[h]
			stop, forks := here.stops[e], here.joins[e]&(here.joins[e]-1) != 0
			if forks || stop != nil && (stop.open || stop.rank > 0 || here.joins[e] != 0) {
				m.addPiece(h, e)
			}
		}
	}
	for _, n := range net.nodes {
		if !n.open {
			m.stops[n].Place = uint8(slices.Index(net.nodes, n.place) + 1)
		}
	}
	for i := 0; i < len(m.pieces); i++ {
		m.describe(m.pieces[i])
	}
}

// addPiece makes a piece of the track at an edge, unless it is part of one.
func (m *pieceMap) addPiece(h Hex, e edge) {
	if here := &m.hexes[h]; here.pieces[e] == 0 {
		m.pieces = append(m.pieces, piece{h, here.joined(e)})
		for _, port := range m.pieces[len(m.pieces)-1].ports {
			here.pieces[port] = len(m.pieces)
		}
	}
}

// beyond follows track out of a hex to the next piece or stop, and says by which edge it gets there. It adds the hexes to a leg, if given one.
func (m *pieceMap) beyond(h Hex, out edge, leg *[]events.Hex) (Hex, edge) {
	for {
		in := out.opposite()
		if h = m.board.Map.hexes[h].next[out]; leg != nil {
			*leg = append(*leg, m.board.Map.hexes[h].ID)
		}
		here := &m.hexes[h]
		if here.pieces[in] > 0 || here.joins[in] == 0 {
			return h, in
		}
		out = edge(segments(here.joins[in]).first())
	}
}

// customsOn is what the company pays to cross a hex without a stop.
func (m *pieceMap) customsOn(h Hex) events.Money {
	if !m.customs {
		return 0
	}
	return m.board.Map.hexes[h].Customs
}

// customsBeyond adds up the customs between a hex and the next piece or stop.
func (m *pieceMap) customsBeyond(h Hex, out edge) (sum events.Money) {
	var crossed []events.Hex
	m.beyond(h, out, &crossed)
	for _, id := range crossed[:len(crossed)-1] {
		sum += m.customsOn(m.board.Map.hexByID[id])
	}
	return sum
}

// describe adds a piece to the problem.
func (m *pieceMap) describe(p piece) {
	var described sweep.Piece
	here := &m.hexes[p.hex]
	for _, e := range p.ports {
		far, in := m.beyond(p.hex, e, nil)
		if far == p.hex && here.pieces[in] == here.pieces[e] {
			// A link joins two pieces, so track that comes back to its own needs one on the way.
			m.addPiece(m.board.Map.hexes[p.hex].next[e], e.opposite())
			far, in = m.beyond(p.hex, e, nil)
		}
		var toll events.Money
		if here.links[e] == 0 {
			toll = m.customsBeyond(p.hex, e)
			m.problem.Links++
			here.links[e], m.hexes[far].links[in] = m.problem.Links, m.problem.Links
		}
		port := sweep.Port{Link: here.links[e] - 1, Toll: toll}
		if m.hexes[far].pieces[in] == 0 {
			port.Terminus = m.stops[m.hexes[far].stops[in]]
		}
		described.Ports = append(described.Ports, port)
	}
	described.Ways = m.crossings(p, sweep.Way{}, 0)
	for _, call := range m.calls(p) {
		described.Ways = append(append(described.Ways, call), m.crossings(p, call, 0)...)
	}
	m.problem.Pieces = append(m.problem.Pieces, described)
}

// calls lists the ways to end at a piece's stops, or to pass them.
func (m *pieceMap) calls(p piece) (ways []sweep.Way) {
	stops := &m.hexes[p.hex].stops
	for i, e := range p.ports {
		n := stops[e]
		if n == nil {
			continue
		}
		ways = append(ways, sweep.Way{Joins: [][2]int{{i, sweep.Here}}, Stop: m.stops[n]})
		for j, other := range p.ports[:i] {
			if stops[other] == n && n.open {
				through := sweep.Way{Joins: [][2]int{{i, j}}, Stop: m.stops[n], Toll: m.board.toll(p.hex, e.bit(), other.bit())}
				if ways = append(ways, through); m.skips {
					through.Skips = true
					ways = append(ways, through)
				}
			}
		}
	}
	return ways
}

// crossings lists the ways to add to a way one or more joins over plain track, between the ports from one on.
func (m *pieceMap) crossings(p piece, way sweep.Way, from int) (ways []sweep.Way) {
	free := func(port int) bool {
		return !slices.ContainsFunc(way.Joins, func(join [2]int) bool { return slices.Contains(join[:], port) })
	}
	for i := from; i < len(p.ports); i++ {
		for j := i + 1; j < len(p.ports) && free(i); j++ {
			if free(j) && m.hexes[p.hex].joins[p.ports[i]].has(p.ports[j]) {
				more := way
				more.Toll += m.customsOn(p.hex)
				more.Joins = append(slices.Clip(way.Joins), [2]int{i, j})
				ways = append(append(ways, more), m.crossings(p, more, i+1)...)
			}
		}
	}
	return ways
}

// legs walks a route from one of its ends to the other, given its way on each piece.
func (m *pieceMap) legs(ways []*sweep.Way) (legs [][]events.Hex) {
	h, out := m.anEnd(ways)
	if h == NoHex {
		return nil
	}
	leg := []events.Hex{m.board.Map.hexes[h].ID}
	for {
		var in edge
		h, in = m.beyond(h, out, &leg)
		at := m.hexes[h].pieces[in] - 1
		if at < 0 {
			return append(legs, leg)
		}
		port, joins := slices.Index(m.pieces[at].ports, in), ways[at].Joins
		join := joins[slices.IndexFunc(joins, func(join [2]int) bool { return slices.Contains(join[:], port) })]
		if ways[at].Stop != nil && join == joins[0] {
			legs, leg = append(legs, leg), []events.Hex{m.board.Map.hexes[h].ID}
		}
		if join[1] == sweep.Here {
			return legs
		}
		out = m.pieces[at].ports[join[0]+join[1]-port]
	}
}

// anEnd is a hex on which a route ends, or NoHex, and the edge by which it leaves.
func (m *pieceMap) anEnd(ways []*sweep.Way) (Hex, edge) {
	for i, way := range ways {
		if way == nil {
			continue
		}
		p := m.pieces[i]
		for _, join := range way.Joins {
			for _, port := range join {
				if port == sweep.Here {
					return p.hex, p.ports[join[0]]
				} else if m.problem.Pieces[i].Ports[port].Terminus != nil {
					return m.beyond(p.hex, p.ports[port], nil)
				}
			}
		}
	}
	return NoHex, 0
}
