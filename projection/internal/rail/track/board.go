package track

import (
	"sync"

	"scrip/events"
	"scrip/variants"
)

// Board is a Map with tiles and tokens on it.
type Board struct {
	Map *Map
	// Phase is an index into the title's phases. It sets values and tile colours.
	Phase int

	cells   []cell
	supply  []int16
	tunnels []Lay
	tokens  []Token
	// reach is by owner, and nil until asked for.
	reach [variants.MaxCompanies]*Reach
}

type cell struct {
	// face is the tile or the printed hex, with any tunnels.
	face     *face
	tile     Tile
	rotation uint8
	// full is the set of cities that have a token in every slot.
	full uint8
}

// NewBoard returns the map as printed, with every tile in the supply.
func (m *Map) NewBoard() *Board {
	b := &Board{Map: m, cells: make([]cell, len(m.hexes)), supply: make([]int16, len(m.tiles))}
	for h := range b.cells {
		b.cells[h] = cell{face: &m.hexes[h].printed, tile: NoTile}
	}
	for t := range b.supply {
		b.supply[t] = int16(m.tiles[t].supply)
	}
	return b
}

// Clone returns a board that changes apart from this one.
func (b *Board) Clone() *Board { return b.CloneOver(new(Board)) }

// CloneOver is Clone into a board that is no longer needed, whose memory it reuses.
func (b *Board) CloneOver(spare *Board) *Board {
	c := *b
	c.cells, c.supply = refill(spare.cells, b.cells), refill(spare.supply, b.supply)
	c.tunnels, c.tokens = refill(spare.tunnels, b.tunnels), refill(spare.tokens, b.tokens)
	*spare = c
	return spare
}

// spareBoards are for trying a lay out.
var spareBoards = sync.Pool{New: func() any { return new(Board) }}

// refill copies a list into the memory of one that is spent.
func refill[T any](spent, from []T) []T { return append(spent[:0], from...) }

// TileOn returns the tile that lies on a hex. Its Tile is NoTile if the hex is as printed.
func (b *Board) TileOn(h Hex) Lay {
	return Lay{Hex: h, Tile: b.cells[h].tile, Rotation: events.Rotation(b.cells[h].rotation)}
}

// Colour returns the present colour of a hex. Anything but White makes a lay an upgrade.
func (b *Board) Colour(h Hex) variants.Colour {
	if t := b.cells[h].tile; t != NoTile {
		return b.Map.tiles[t].Colour
	}
	return b.Map.hexes[h].Colour
}

// CopiesLeft returns how many of a tile are in the supply.
func (b *Board) CopiesLeft(t Tile) int { return int(b.supply[t]) }

// Stops returns the stops now on a hex, by number. Do not change them.
func (b *Board) Stops(h Hex) []variants.Stop { return b.cells[h].face.stops }

// Value returns what a stop is worth in the present phase.
func (b *Board) Value(c City) events.Money { return b.stop(c).Values[b.Phase] }

func (b *Board) stop(c City) *variants.Stop { return &b.cells[c.Hex].face.stops[c.Stop] }

// bare returns what lies on a hex, without its tunnels.
func (b *Board) bare(h Hex) *face {
	if b.cells[h].tile == NoTile {
		return &b.Map.hexes[h].printed
	}
	return b.Map.face(b.TileOn(h))
}

// changed forgets the reach of those whom a change on a hex can concern.
func (b *Board) changed(h Hex) {
	for owner, r := range &b.reach {
		if r != nil && r.Touches(h) {
			b.reach[owner] = nil
		}
	}
}
