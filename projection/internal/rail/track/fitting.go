package track

import (
	"iter"
	"slices"
	"sync"

	"scrip/events"
)

// Lays lists the tiles that Fit a hex, leaving out a rotation that looks like an earlier one.
func (b *Board) Lays(h Hex, licence Licence) []Lay { return slices.Collect(b.Fitting(h, licence)) }

// Fitting yields the Lays of a hex.
func (b *Board) Fitting(h Hex, licence Licence) iter.Seq[Lay] {
	return func(yield func(Lay) bool) {
		lays := b.replacements(h, licence)
		if len(lays) == 0 {
			return
		}
		sides := b.sidesOf(h)
		for _, l := range lays {
			if b.supply[l.Tile] > 0 && sides.admit(b.Map.face(l).exits) == OK && !yield(l) {
				return
			}
		}
	}
}

// situation is all that suits and turns depend on, so what they say of one never goes stale.
type situation struct {
	hex               Hex
	tile              Tile
	rotation, topRank uint8
	licence           Licence
	hasTrack          bool
}

// replacementLists holds the replacements of each situation that has come up on any board of a map.
type replacementLists struct {
	sync.Mutex
	in map[situation][]Lay
}

// replacements lists the lays that could follow what lies on a hex, whatever the supply
// and the neighbours allow. The list is shared, so do not change it.
func (b *Board) replacements(h Hex, licence Licence) []Lay {
	cell, known := &b.cells[h], &b.Map.replacements
	now := situation{h, cell.tile, cell.rotation, uint8(b.Map.rail.Phases[b.Phase].TilesUpTo.Rank()), licence, cell.face.count > 0}
	known.Lock()
	defer known.Unlock()
	lays, listed := known.in[now]
	if listed {
		return lays
	}
	for t := range Tile(len(b.Map.rail.Tiles)) {
		if b.suits(h, t, licence) == OK {
			lays = b.appendRotations(lays, h, t, licence)
		}
	}
	known.in[now] = lays
	return lays
}

// appendRotations appends the distinct rotations in which a tile could replace what lies on a hex.
func (b *Board) appendRotations(lays []Lay, h Hex, t Tile, licence Licence) []Lay {
	start := len(lays)
	for r := range events.Rotation(6) {
		l := Lay{Hex: h, Tile: t, Rotation: r}
		alike := func(other Lay) bool { return sameTrack(b.Map.face(l), b.Map.face(other)) }
		if b.turns(l, licence) == OK && !slices.ContainsFunc(lays[start:], alike) {
			lays = append(lays, l)
		}
	}
	return lays
}

func sameTrack(a, b *face) bool {
	return !slices.ContainsFunc(a.segments(), func(s segment) bool {
		other, ok := b.counterpart(s)
		return !ok || other.gauge != s.gauge || s.toStop && other.to != s.to
	})
}
