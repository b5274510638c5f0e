package track

import "scrip/variants"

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
	hex, now, piece := &b.Map.hexes[l.Hex], b.cells[l.Hex].face, b.Map.face(l)
	if hex.MaxTunnels > 0 {
		perHex = min(perHex, hex.MaxTunnels)
	}
	tunnels := now.segments()[b.bare(l.Hex).count:]
	switch {
	case !b.Map.IsTunnel(l.Tile), hex.Colour != variants.White && !hex.Alpine, len(now.stops) > now.towns:
		return NoTunnelHere
	case len(tunnels) >= min(perHex, mostTunnels):
		return TooManyTunnels
	case b.supply[l.Tile] <= 0:
		return NoneLeft
	case piece.exits&now.exits != 0:
		return SideTaken
	case !b.open(l.Hex, piece.exits):
		return ClosedEdge
	case hex.mustJoin&^(now.exits|piece.exits) != 0:
		return MustJoin
	}
	for _, other := range tunnels {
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

// TunnelLays lists the tunnels that fit a hex.
func (b *Board) TunnelLays(h Hex, perHex int) []Lay {
	var lays []Lay
	for t := len(b.Map.rail.Tiles); t < len(b.Map.tiles); t++ {
		lays = b.rotations(lays, h, Tile(t), func(l Lay) Reason { return b.FitTunnel(l, perHex) })
	}
	return lays
}
