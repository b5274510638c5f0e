package track

import (
	"iter"

	"scrip/events"
	"scrip/variants"
)

// mostTunnels is as many as can share the six sides of a hex.
const mostTunnels = 3

// tunnelsOn lists the tunnels on a hex.
func (b *Board) tunnelsOn(h Hex) []Lay {
	var on []Lay
	for _, l := range b.tunnels {
		if l.Hex == h {
			on = append(on, l)
		}
	}
	return on
}

// FitTunnel says whether a tunnel piece can lie over a hex, if a hex may hold
// so many. Connected or JoinsTrack says whether it continues track.
func (b *Board) FitTunnel(l Lay, perHex int) Reason {
	if l.Rotation < 0 || l.Rotation > 5 {
		return NoSuchRotation
	}
	if !b.Map.IsTunnel(l.Tile) {
		return NoTunnelHere
	}
	if why := b.roomForTunnel(l.Hex, perHex); why != OK {
		return why
	}
	return b.turnsTunnel(l, b.open(l.Hex))
}

// roomForTunnel says whether a hex can take another tunnel at all.
func (b *Board) roomForTunnel(h Hex, perHex int) Reason {
	hex, now := &b.Map.hexes[h], b.cells[h].face
	if hex.MaxTunnels > 0 {
		perHex = min(perHex, hex.MaxTunnels)
	}
	switch {
	case hex.Colour != variants.White && !hex.Alpine, len(now.stops) > now.towns:
		return NoTunnelHere
	case len(b.tunnelTrack(h)) >= min(perHex, mostTunnels):
		return TooManyTunnels
	}
	return OK
}

// tunnelTrack returns the segments that tunnels have added to a hex.
func (b *Board) tunnelTrack(h Hex) []segment { return b.cells[h].face.segments()[b.bare(h).count:] }

// turnsTunnel tests one piece in one rotation, given the open edges of its hex.
func (b *Board) turnsTunnel(l Lay, open edges) Reason {
	hex, now, piece := &b.Map.hexes[l.Hex], b.cells[l.Hex].face, b.Map.face(l)
	switch {
	case b.supply[l.Tile] <= 0:
		return NoneLeft
	case piece.exits&now.exits != 0:
		return SideTaken
	case piece.exits&^open != 0:
		return ClosedEdge
	case hex.mustJoin&^(now.exits|piece.exits) != 0:
		return MustJoin
	}
	for _, other := range b.tunnelTrack(l.Hex) {
		if cross(piece.track[0], other) {
			return TunnelInTheWay
		}
	}
	return OK
}

// cross reports whether the ends of two segments alternate around the hex.
func cross(a, b segment) bool {
	low, high := min(a.from, edge(a.to)), max(a.from, edge(a.to))
	inside := func(e edge) bool { return low < e && e < high }
	return inside(b.from) != inside(edge(b.to))
}

// HasLooseEnd reports whether a company's track leads up to a hex at a side where
// nothing continues it. Only there can a tunnel be Connected.
func (b *Board) HasLooseEnd(h Hex, r *Reach) bool {
	return r.hexes[h].sides&^b.cells[h].face.exits != 0
}

// TunnelLays yields the tunnels that fit a hex, leaving out a rotation that looks like an earlier one.
func (b *Board) TunnelLays(h Hex, perHex int) iter.Seq[Lay] {
	return func(yield func(Lay) bool) {
		if b.roomForTunnel(h, perHex) != OK {
			return
		}
		free := b.open(h) &^ b.cells[h].face.exits
		for t := Tile(len(b.Map.rail.Tiles)); int(t) < len(b.Map.tiles); t++ {
			// A piece is one segment, so only a straight one repeats itself, after half a turn.
			turned := &b.Map.tiles[t].turned
			for r := range events.Rotation(6) {
				l, exits := Lay{Hex: h, Tile: t, Rotation: r}, turned[r].exits
				if exits&^free == 0 && (r < 3 || exits != turned[r-3].exits) && b.turnsTunnel(l, free) == OK && !yield(l) {
					return
				}
			}
		}
	}
}
