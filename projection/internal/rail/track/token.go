package track

import (
	"cmp"
	"math/bits"
	"slices"

	"scrip/variants"
)

// Owner is a company's place in the title's list.
type Owner int8

// City names a stop by its hex and its number there.
type City struct {
	Hex  Hex
	Stop int
}

// AnyCity is the Stop of a reservation that keeps the whole hex.
const AnyCity = -1

// Beside is the Slot of a token that lies beside a full city. It is a station in
// every way, but fills no slot until an upgrade gives it one.
const Beside = -1

// Token is a station on the map or, if Reserved, the place kept for one.
type Token struct {
	City
	Slot     int
	Owner    Owner
	Reserved bool
}

// Tokens returns all stations and reservations, oldest first. Do not change them.
func (b *Board) Tokens() []Token { return b.tokens }

// Stations lists the cities that hold a company's tokens, oldest first.
func (b *Board) Stations(owner Owner) []City { return b.appendStations(nil, owner) }

func (b *Board) appendStations(cities []City, owner Owner) []City {
	for _, t := range b.tokens {
		if t.Owner == owner && !t.Reserved {
			cities = append(cities, t.City)
		}
	}
	return cities
}

// StationOn returns the city of a hex that holds a company's token.
func (b *Board) StationOn(h Hex, owner Owner) (City, bool) {
	return b.find(h, owner, false)
}

// ReservedOn returns the city of a hex that is kept for a company, wherever
// upgrades have moved it. Its Stop may be AnyCity.
func (b *Board) ReservedOn(h Hex, owner Owner) (City, bool) {
	return b.find(h, owner, true)
}

func (b *Board) find(h Hex, owner Owner, reserved bool) (City, bool) {
	for _, t := range b.tokens {
		if t.Hex == h && t.Owner == owner && t.Reserved == reserved {
			return t.City, true
		}
	}
	return City{}, false
}

func (b *Board) isCity(c City) bool {
	return c.Stop >= 0 && c.Stop < len(b.Stops(c.Hex)) && b.stop(c).Kind == variants.City
}

// Room says whether a company's token can go into a city, reached or not.
func (b *Board) Room(c City, owner Owner) Reason {
	if !b.isCity(c) {
		return NoSuchCity
	}
	free, kept, own := b.stop(c).Slots, false, false
	for _, t := range b.tokens {
		switch {
		case t.Hex != c.Hex:
		case t.Owner == owner && !t.Reserved:
			return AlreadyOnHex
		case t.Owner == owner:
			own = own || t.Stop == c.Stop
		case t.Stop == AnyCity:
			kept = b.keptWhole(c.Hex)
		case t.Stop == c.Stop && t.Slot != Beside:
			free--
		}
	}
	switch {
	case b.cells[c.Hex].full>>c.Stop&1 != 0 || b.stop(c).Slots == 0:
		return CityFull
	case !own && (kept || free <= 0):
		return SlotReserved
	}
	return OK
}

// keptWhole reports whether a home that is kept on a hex, in no city yet, bars all other tokens.
func (b *Board) keptWhole(h Hex) bool {
	if hex := &b.Map.hexes[h]; !hex.lastSlot && (!hex.lastSlotJoining || b.cells[h].face.cities > 1) {
		return true
	}
	free := 0
	for _, stop := range b.Stops(h) {
		free += stop.Slots
	}
	for _, t := range b.tokens {
		if t.Hex == h {
			free--
		}
	}
	return free <= 0
}

// Sites lists the cities that a company reaches and that have Room for it.
func (b *Board) Sites(owner Owner, r *Reach) []City {
	var sites []City
	for h, reached := range r.hexes {
		for open := reached.stops &^ b.cells[h].full; open != 0; open &= open - 1 {
			if c := (City{Hex: Hex(h), Stop: bits.TrailingZeros8(open)}); b.Room(c, owner) == OK {
				sites = append(sites, c)
			}
		}
	}
	return sites
}

// Reserve keeps a slot of a city, or with AnyCity a whole hex, for a company.
func (b *Board) Reserve(c City, owner Owner) {
	b.tokens = append(b.tokens, Token{City: c, Slot: b.freeSlot(c), Owner: owner, Reserved: true})
}

// Release gives up all that is kept for a company.
func (b *Board) Release(owner Owner) {
	b.tokens = slices.DeleteFunc(b.tokens, func(t Token) bool { return t.Reserved && t.Owner == owner })
}

// Place puts a company's token into a city, using up its reservation on that
// hex. If no slot is free for it, the token lies Beside the city.
func (b *Board) Place(c City, owner Owner) {
	b.tokens = slices.DeleteFunc(b.tokens, func(t Token) bool { return t.Reserved && t.Owner == owner && t.Hex == c.Hex })
	b.tokens = append(b.tokens, Token{City: c, Slot: b.freeSlot(c), Owner: owner})
	b.reach[owner] = nil
	b.recount(c.Hex)
}

// Remove takes a company's tokens off a hex.
func (b *Board) Remove(h Hex, owner Owner) {
	b.tokens = slices.DeleteFunc(b.tokens, func(t Token) bool { return !t.Reserved && t.Owner == owner && t.Hex == h })
	b.reach[owner] = nil
	b.recount(h)
}

// RemoveFrom takes a company's token out of one city.
func (b *Board) RemoveFrom(c City, owner Owner) {
	b.tokens = slices.DeleteFunc(b.tokens, func(t Token) bool { return !t.Reserved && t.Owner == owner && t.City == c })
	b.reach[owner] = nil
	b.recount(c.Hex)
}

// RemoveAll takes all a company's tokens off the map.
func (b *Board) RemoveAll(owner Owner) {
	for _, c := range b.Stations(owner) {
		b.Remove(c.Hex, owner)
	}
}

// HandOver gives all a company's stations to another owner, each in its slot.
func (b *Board) HandOver(from, to Owner) {
	for i, t := range b.tokens {
		if t.Owner == from && !t.Reserved {
			b.tokens[i].Owner = to
		}
	}
	b.reach[from], b.reach[to] = nil, nil
}

// freeSlot returns the first slot that is neither filled nor kept, or Beside.
func (b *Board) freeSlot(c City) int {
	if !b.isCity(c) {
		return Beside
	}
	var taken uint
	for _, t := range b.tokens {
		if t.City == c && t.Slot != Beside {
			taken |= 1 << t.Slot
		}
	}
	if slot := bits.TrailingZeros(^taken); slot < b.stop(c).Slots {
		return slot
	}
	return Beside
}

// recount works out which cities of a hex are full.
func (b *Board) recount(h Hex) {
	var filled [variants.MaxStops]int
	var full uint8
	for _, t := range b.tokens {
		if t.Hex == h && !t.Reserved && t.Slot != Beside {
			if filled[t.Stop]++; filled[t.Stop] == b.stop(t.City).Slots {
				full |= 1 << t.Stop
			}
		}
	}
	if full != b.cells[h].full {
		b.cells[h].full = full
		b.changed(h)
	}
}

// moveTokens seats the tokens of a hex again after its tile has changed: in the
// order of their old slots, and those beside a city last. One whose city is
// gone leaves the map.
func (b *Board) moveTokens(h Hex, to heirs) {
	b.tokens = slices.DeleteFunc(b.tokens, func(t Token) bool {
		return t.Hex == h && t.Stop != AnyCity && !b.isCity(City{Hex: h, Stop: to[t.Stop]})
	})
	type mover struct{ index, slot int }
	movers := make([]mover, 0, variants.MaxSlots)
	for i, t := range b.tokens {
		if t.Hex == h && t.Stop != AnyCity {
			movers = append(movers, mover{i, t.Slot})
			b.tokens[i].Stop, b.tokens[i].Slot = to[t.Stop], Beside
		}
	}
	slices.SortStableFunc(movers, func(a, b mover) int { return cmp.Compare(uint(a.slot), uint(b.slot)) })
	for _, m := range movers {
		b.tokens[m.index].Slot = b.freeSlot(b.tokens[m.index].City)
	}
	b.recount(h)
}
