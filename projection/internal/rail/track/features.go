package track

import (
	"slices"

	"scrip/events"
	"scrip/variants"
)

// features is the table [track] of a title's TOML. It says what the hexes, tiles
// and trains do beyond the notation that every title has.
type features struct {
	// Upgrades lists, by hex and by the tile on it, the only tiles that may follow there.
	Upgrades map[events.Hex]map[events.Tile][]events.Tile `toml:"upgrades"`
	// Neutral hexes have cities that take no token, and so are never blocked.
	Neutral []events.Hex `toml:"neutral"`
	// ClosedWhileZero hexes have stops that no route or trace includes while they are worth nothing.
	ClosedWhileZero []events.Hex `toml:"closed_while_zero"`
	// CountAsTowns hexes have stops that are towns for a train's reach.
	CountAsTowns []events.Hex `toml:"count_as_towns"`
	// Linked hexes are printed with track between their first two stops.
	Linked []events.Hex `toml:"linked"`
	// PortsCount lets a port be one of the two stops that a route needs.
	PortsCount bool `toml:"ports_count"`
	// KeepsLastSlot hexes are open to others while a home is kept on them, but for their last free slot.
	KeepsLastSlot []events.Hex `toml:"keeps_last_slot"`
	// KeepsSlotOnceJoined hexes are so once their cities have become one.
	KeepsSlotOnceJoined []events.Hex `toml:"keeps_slot_once_joined"`

	Tolls  map[events.Tile]toll    `toml:"tolls"`
	Trains map[events.Train]traits `toml:"trains"`
}

// toll comes off a route that passes the stop of a tile from one of its banks to the other.
type toll struct {
	// Bank lists the edges of one bank, at rotation 0.
	Bank   []int        `toml:"bank"`
	Amount events.Money `toml:"amount"`
}

// hexFeatures are the features of one hex.
type hexFeatures struct {
	upgrades                                map[events.Tile][]events.Tile
	closes, town, lastSlot, lastSlotJoining bool
}

// apply gives a compiled hex its features.
func (f *features) apply(h *hexInfo) {
	on := func(list []events.Hex) bool { return slices.Contains(list, h.ID) }
	h.hexFeatures = hexFeatures{
		upgrades: f.Upgrades[h.ID], closes: on(f.ClosedWhileZero), town: on(f.CountAsTowns),
		lastSlot: on(f.KeepsLastSlot), lastSlotJoining: on(f.KeepsSlotOnceJoined),
	}
	h.printed.linked = on(f.Linked) && len(h.printed.stops) > 1
	if on(f.Neutral) {
		for i := range h.printed.stops {
			h.printed.stops[i].Slots = 0
		}
	}
}

// closed reports whether a stop is shut in the present phase.
func (b *Board) closed(c City) bool { return b.Map.hexes[c.Hex].closes && b.Value(c) == 0 }

// isTown reports whether a stop is a town for a train's reach.
func (b *Board) isTown(c City) bool {
	return b.stop(c).Kind == variants.Town || b.Map.hexes[c.Hex].town
}

// idlePort reports whether a stop does not count towards the two that a route needs.
func (b *Board) idlePort(c City) bool { return b.stop(c).Port && !b.Map.features.PortsCount }

// toll returns what it costs to pass a stop of a hex between two of its edges.
func (b *Board) toll(h Hex, in, out edges) events.Money {
	cell := &b.cells[h]
	if len(b.Map.features.Tolls) == 0 || cell.tile == NoTile {
		return 0
	}
	t, onBank := b.Map.features.Tolls[b.Map.tiles[cell.tile].ID], edges(0)
	for _, e := range t.Bank {
		onBank |= edge((e + int(cell.rotation)) % 6).bit()
	}
	if (in&onBank == 0) == (out&onBank == 0) {
		return 0
	}
	return t.Amount
}
