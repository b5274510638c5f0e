package track

import (
	"slices"

	"scrip/variants"
)

// Lay puts a tile or a tunnel on the board. A replaced tile returns to the
// supply, and tokens and reservations follow their cities.
func (b *Board) Lay(l Lay) {
	b.supply[l.Tile]--
	if b.Map.IsTunnel(l.Tile) {
		b.tunnels = append(b.tunnels, l)
		b.show(l.Hex, b.bare(l.Hex))
		return
	}
	if old := b.cells[l.Hex].tile; old != NoTile {
		b.supply[old]++
	}
	b.replace(l, b.Map.face(l))
}

// Reset takes a hex back to its printed state. Its tile and tunnels go back to
// the supply or out of the game. Remove first the tokens that should not stay.
func (b *Board) Reset(h Hex, toSupply bool) {
	if toSupply {
		for _, l := range append(b.tunnelsOn(h), b.TileOn(h)) {
			if l.Tile != NoTile {
				b.supply[l.Tile]++
			}
		}
	}
	b.tunnels = slices.DeleteFunc(b.tunnels, func(l Lay) bool { return l.Hex == h })
	b.replace(Lay{Hex: h, Tile: NoTile}, &b.Map.hexes[h].printed)
}

func (b *Board) replace(l Lay, next *face) {
	to, _ := follow(b.bare(l.Hex), next, true)
	b.cells[l.Hex].tile, b.cells[l.Hex].rotation = l.Tile, uint8(l.Rotation)
	b.show(l.Hex, next)
	b.moveTokens(l.Hex, to)
}

// show puts a face on a hex, under the hex's tunnels.
func (b *Board) show(h Hex, f *face) {
	for _, tunnel := range b.tunnels {
		if tunnel.Hex == h {
			under := *f
			under.add(b.Map.face(tunnel).track[0])
			f = &under
		}
	}
	b.cells[h].face = f
	b.changed(h)
}

// Connected reports whether a lay joins, in a matching gauge, track that a
// company reached before it. A token on the hex is enough.
func (b *Board) Connected(l Lay, r *Reach) bool {
	if r.hexes[l.Hex].station && !b.Map.IsTunnel(l.Tile) {
		return true
	}
	return b.joins(l, r.hexes[l.Hex].sides)
}

// Connects is Connected with the company's present reach, but quicker: a trace
// back from the hex to a station usually settles it.
func (b *Board) Connects(l Lay, owner Owner) bool {
	if b.reach[owner] == nil {
		t := b.homing(owner)
		t.home = t.hexes[l.Hex].sources != 0 && !b.Map.IsTunnel(l.Tile)
		for e := range edge(6) {
			if !t.home && b.joins(l, e.bit()) {
				t.run(l.Hex, 0, e, anyGauge)
			}
		}
		if t.home {
			return true
		}
	}
	return b.Connected(l, b.Reach(owner))
}

// JoinsTrack reports whether a lay continues anybody's track.
func (b *Board) JoinsTrack(l Lay) bool { return b.joins(l, allEdges) }

const allEdges edges = 1<<6 - 1

func (b *Board) joins(l Lay, sides edges) bool {
	f := b.Map.face(l)
	for e, n := range b.Map.hexes[l.Hex].next {
		if e := edge(e); sides.has(e) && n != NoHex && f.gaugesAt(e)&b.cells[n].face.gaugesAt(e.opposite()) != 0 {
			return true
		}
	}
	return false
}

// OfUse reports whether, after a lay that fits, a company would reach track that
// it adds or makes dual, or a stop to which it gives another value. A tile on
// empty land always is.
func (b *Board) OfUse(l Lay, owner Owner) bool {
	if b.Colour(l.Hex) == variants.White {
		return true
	}
	old, next := b.bare(l.Hex), b.Map.face(l)
	after := b.CloneOver(spareBoards.Get().(*Board))
	defer spareBoards.Put(after)
	after.Lay(l)
	var useful segments
	for i, s := range next.segments() {
		was, ok := old.counterpart(s)
		if !ok || was.gauge != s.gauge || s.toStop && old.stops[was.to].Values[b.Phase] != next.stops[s.to].Values[b.Phase] {
			if after.plainlyReached(l.Hex, s, owner) {
				return true
			}
			useful |= 1 << i
		}
	}
	return after.Reach(owner).hexes[l.Hex].track&useful != 0
}

// Added says in which gauges a new tile has more segments than the hex has now.
type Added struct{ Standard, Narrow, Dual bool }

// Has says which gauges a tile has at all, as if all its track were new.
func (b *Board) Has(l Lay) (has Added) {
	for _, s := range b.Map.face(l).segments() {
		has = Added{has.Standard || s.gauge == variants.Standard, has.Narrow || s.gauge == variants.Narrow, has.Dual || s.gauge == variants.Dual}
	}
	return has
}

// Adds compares a lay with what it would replace.
func (b *Board) Adds(l Lay) Added {
	var more [variants.Express + 1]int
	for _, s := range b.Map.face(l).segments() {
		more[s.gauge]++
	}
	for _, s := range b.bare(l.Hex).segments() {
		more[s.gauge]--
	}
	return Added{Standard: more[variants.Standard] > 0, Narrow: more[variants.Narrow] > 0, Dual: more[variants.Dual] > 0}
}
