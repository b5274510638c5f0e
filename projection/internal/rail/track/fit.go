package track

import (
	"slices"

	"scrip/events"
	"scrip/variants"
)

// Lay is a tile or a tunnel piece on a hex, in a rotation.
type Lay struct {
	Hex      Hex
	Tile     Tile
	Rotation events.Rotation
}

func (m *Map) face(l Lay) *face { return &m.tiles[l.Tile].turned[l.Rotation] }

// Licence says which of the usual tests a lay is excused.
type Licence uint8

// The licences.
const (
	Ordinary Licence = iota
	// ByPower allows the tiles that only a private lays.
	ByPower
	// Direct lets a tile replace any lower colour, whatever stops that has.
	Direct
	// Swap lets a tile replace any other that has the same exits, whatever its colour and stops.
	Swap
)

// Fit says whether a tile can lie on a hex, whoever lays it: its colour, label,
// stops and supply, the track that it must keep and the edges that it may use.
func (b *Board) Fit(l Lay, licence Licence) Reason {
	if l.Rotation < 0 || l.Rotation > 5 {
		return NoSuchRotation
	}
	if why := b.suits(l.Hex, l.Tile, licence); why != OK {
		return why
	}
	if b.supply[l.Tile] <= 0 {
		return NoneLeft
	}
	if why := b.turns(l, licence); why != OK {
		return why
	}
	return b.sidesOf(l.Hex).admit(b.Map.face(l).exits)
}

// suits tests a tile against what it would replace, in any rotation.
func (b *Board) suits(h Hex, t Tile, licence Licence) Reason {
	hex, tile := &b.Map.hexes[h], &b.Map.tiles[t]
	old, next := b.cells[h].face.design, tile.turned[0].design
	// A blank sea hex takes a tile of its own colour, which opens it to track.
	opens := hex.Colour == variants.Blue && tile.Colour == variants.Blue && b.cells[h].face.count == 0
	switch {
	case hex.fixed && !opens:
		return FixedHex
	case tile.PrivateOnly && licence == Ordinary:
		return PrivateOnly
	case opens, licence == Swap:
	case next.rank != old.rank+1 && (licence != Direct || next.rank <= old.rank):
		return WrongColour
	case next.rank > b.Map.rail.Phases[b.Phase].TilesUpTo.Rank():
		return TooEarly
	case licence != Direct && !b.Map.meantFor(hex, tile):
		return matches(hex, old, b.upgrades(h), tile)
	}
	return OK
}

// meantFor reports whether a private names a hex for a tile that only it can lay.
// The tile then suits the hex, whatever stops it brings.
func (m *Map) meantFor(hex *hexInfo, tile *tileInfo) bool {
	return tile.PrivateOnly && slices.ContainsFunc(m.rail.Privates, func(p variants.Private) bool {
		return slices.ContainsFunc(p.Powers, func(power variants.Power) bool {
			return slices.Contains(power.Hexes, hex.ID) && slices.Contains(power.Tiles, tile.ID)
		})
	})
}

// upgrades lists the only tiles that may replace what lies on a hex, if there is such a list.
func (b *Board) upgrades(h Hex) []events.Tile {
	if t := b.cells[h].tile; t != NoTile {
		if here, listed := b.Map.hexes[h].upgrades[b.Map.tiles[t].ID]; listed {
			return here
		}
	}
	return b.cells[h].face.upgrades
}

// matches compares the labels and the stops.
func matches(hex *hexInfo, old *design, listed []events.Tile, tile *tileInfo) Reason {
	next, label := tile.turned[0].design, old.label
	if hex.LabelFromGreen != "" && tile.Colour != variants.Yellow {
		label = hex.LabelFromGreen
	}
	switch {
	case slices.Contains(listed, tile.ID):
		return OK
	case len(listed) > 0 && next.towns == old.towns && next.cities == old.cities:
		return NotListed
	case next.label != label:
		return WrongLabel
	case len(listed) > 0, next.towns != old.towns, next.cities < old.cities, label == "" && next.cities != old.cities:
		return WrongStops
	}
	return OK
}

// turns tests a rotation against what the tile would replace.
func (b *Board) turns(l Lay, licence Licence) Reason {
	hex, old, next := &b.Map.hexes[l.Hex], b.bare(l.Hex), b.Map.face(l)
	if only, listed := hex.Rotations[b.Map.tiles[l.Tile].ID]; listed && !slices.Contains(only, int(l.Rotation)) {
		return WrongRotation
	}
	if old.exits&^next.exits != 0 || licence == Swap && old.exits != next.exits {
		return TrackLost
	}
	merge := licence == Direct || len(old.upgrades) > 0 || len(next.stops) < len(old.stops) && len(b.upgrades(l.Hex)) > 0
	if _, why := follow(old, next, merge); why != OK && licence != Swap {
		return why
	}
	return OK
}

// sides says which edges of a hex a tile may use, and which it has to.
type sides struct{ open, tunnelled, mustJoin edges }

func (b *Board) sidesOf(h Hex) sides {
	return sides{open: b.open(h), tunnelled: b.cells[h].face.exits &^ b.bare(h).exits, mustJoin: b.Map.hexes[h].mustJoin}
}

// admit tests the exits of a tile.
func (s sides) admit(exits edges) Reason {
	switch {
	case exits&^s.open != 0:
		return ClosedEdge
	case exits&s.tunnelled != 0:
		return TunnelInTheWay
	case s.mustJoin&^(exits|s.tunnelled) != 0:
		return MustJoin
	}
	return OK
}

// heirs gives, for each stop of an old face, the stop that it becomes, or -1.
type heirs [variants.MaxStops]int

// follow checks that a new face keeps the old one's track, and says where the
// stops go. With merge, stops may join and change their kind.
func follow(old, next *face, merge bool) (heirs, Reason) {
	to := heirs{-1, -1, -1, -1, -1, -1}
	why := OK
	for _, s := range old.segments() {
		kept, ok := next.counterpart(s)
		switch {
		case !ok || s.gauges()&^kept.gauges() != 0:
			why = TrackLost
		case !s.toStop || to[s.to] == int(kept.to):
		case !merge && old.stops[s.to].Kind != next.stops[kept.to].Kind:
			why = TrackLost
		case to[s.to] >= 0, !merge && slices.Contains(to[:], int(kept.to)):
			why = CitiesMixed
		default:
			to[s.to] = int(kept.to)
		}
	}
	if old.linked && len(next.stops) == 1 {
		to[0], to[1] = 0, 0
	}
	to.takeLeftovers(old, next)
	return to, why
}

// takeLeftovers gives each stop that had no track the first new one of its kind that is free.
func (to *heirs) takeLeftovers(old, next *face) {
	for i := range old.stops {
		for j := 0; to[i] < 0 && j < len(next.stops); j++ {
			if next.stops[j].Kind == old.stops[i].Kind && !slices.Contains(to[:], j) {
				to[i] = j
			}
		}
	}
}

// open returns the edges of a hex to which track may run.
func (b *Board) open(h Hex) (open edges) {
	hex := &b.Map.hexes[h]
	for e := range edge(6) {
		n := hex.next[e]
		if n == NoHex {
			continue
		}
		if beyond := &b.Map.hexes[n]; !beyond.fixed || beyond.Alpine || b.cells[n].face.exits.has(e.opposite()) {
			open |= e.bit()
		}
	}
	return open &^ hex.impassable
}
