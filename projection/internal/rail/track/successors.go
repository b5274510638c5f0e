package track

import (
	"slices"

	"scrip/events"
	"scrip/variants"
)

// Successors lists the tiles that may replace one somewhere on the map, in some phase.
func (m *Map) Successors(id events.Tile) (ids []events.Tile) {
	at := slices.IndexFunc(m.tiles, func(t tileInfo) bool { return t.ID == id })
	if at < 0 || m.IsTunnel(Tile(at)) {
		return nil
	}
	old, places := m.face(Lay{Tile: Tile(at)}), m.specialPlaces(Tile(at))
	for t := range Tile(len(m.tiles)) {
		tile := &m.tiles[t]
		if tile.supply <= 0 || tile.PrivateOnly || m.IsTunnel(t) || tile.turned[0].rank != old.rank+1 {
			continue
		}
		fits := func(hex *hexInfo) bool {
			listed, special := hex.upgrades[id]
			if !special {
				listed = old.upgrades
			}
			return matches(hex, old.design, listed, tile) == OK && m.keepsTrack(old, t, len(listed) > 0)
		}
		if slices.ContainsFunc(places, fits) {
			ids = append(ids, tile.ID)
		}
	}
	return ids
}

// specialPlaces lists a plain hex, and those on which a tile has other successors than there.
func (m *Map) specialPlaces(t Tile) []*hexInfo {
	places, tile := []*hexInfo{{Hex: &variants.Hex{}}}, &m.tiles[t]
	for h := range Hex(len(m.hexes)) {
		hex, printed := &m.hexes[h], &m.hexes[h].printed
		_, listed := hex.upgrades[tile.ID]
		if listed || hex.LabelFromGreen != "" && tile.Colour == variants.Yellow && matches(hex, printed.design, printed.upgrades, tile) == OK {
			places = append(places, hex)
		}
	}
	return places
}

// keepsTrack reports whether a tile keeps the track of a face in some rotation.
func (m *Map) keepsTrack(old *face, t Tile, merge bool) bool {
	for rotation := range events.Rotation(6) {
		next := m.face(Lay{Tile: t, Rotation: rotation})
		if _, why := follow(old, next, merge); why == OK && old.exits&^next.exits == 0 {
			return true
		}
	}
	return false
}
