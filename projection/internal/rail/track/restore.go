package track

// These let a start position set a board out as it lay in a game, whatever the
// moves were that led there.

// Tiles is the number of kinds of tile, tunnel pieces included.
func (m *Map) Tiles() Tile { return Tile(len(m.tiles)) }

// Tunnels returns all tunnels, oldest first. Do not change them.
func (b *Board) Tunnels() []Lay { return b.tunnels }

// LoseTiles takes copies of a tile out of the game, as far as the supply has them.
func (b *Board) LoseTiles(t Tile, copies int) {
	b.supply[t] -= int16(min(max(copies, 0), b.CopiesLeft(t)))
}

// LostTiles counts the copies of a tile that are neither in the supply nor on the map.
func (b *Board) LostTiles(t Tile) int {
	lost := b.Map.tiles[t].supply - b.CopiesLeft(t)
	for _, c := range b.cells {
		if c.tile == t {
			lost--
		}
	}
	for _, l := range b.tunnels {
		if l.Tile == t {
			lost--
		}
	}
	return lost
}

// Put lays a tile or a tunnel that need only be in the supply and stay on the map.
func (b *Board) Put(l Lay) Reason {
	if l.Rotation < 0 || l.Rotation > 5 {
		return NoSuchRotation
	}
	for e, next := range b.Map.hexes[l.Hex].next {
		if next == NoHex && b.Map.face(l).exits.has(edge(e)) {
			return ClosedEdge
		}
	}
	switch {
	case b.supply[l.Tile] <= 0:
		return NoneLeft
	case b.Map.IsTunnel(l.Tile) && b.Map.face(l).exits&b.cells[l.Hex].face.exits != 0:
		return SideTaken
	}
	b.Lay(l)
	return OK
}

// PutToken adds a station or a reservation. A station needs a free slot, unless its Slot is Beside.
func (b *Board) PutToken(t Token) Reason {
	if !b.isCity(t.City) && !t.Reserved || t.Stop >= len(b.Stops(t.Hex)) {
		return NoSuchCity
	}
	if t.Slot != Beside {
		if t.Slot = b.freeSlot(t.City); t.Slot == Beside && !t.Reserved {
			return CityFull
		}
	}
	b.tokens, b.reach[t.Owner] = append(b.tokens, t), nil
	b.recount(t.Hex)
	return OK
}
