package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/events"
)

// supply lists the copies of a tile that are not on the map.
func (t *table) supply(name events.Tile) (copies []string) {
	for _, tile := range t.parts.Tiles {
		for n := 0; tile.ID == name && n < tile.Count; n++ {
			copies = append(copies, fmt.Sprintf("%s-%d", name, n))
		}
	}
	for _, laid := range t.tiles {
		copies = slices.DeleteFunc(copies, func(id string) bool { return id == laid })
	}
	return slices.DeleteFunc(copies, func(id string) bool { return slices.Contains(t.lost, id) })
}

func (t *table) freeTile(name events.Tile) string {
	return append(t.supply(name), string(name))[0]
}

func readLay(t *table, a *action, who entity) (events.Event, error) {
	name, _, _ := strings.Cut(a.Tile, "-")
	if !slices.Contains(t.supply(events.Tile(name)), a.Tile) {
		return nil, misfit("Tile %.40q is not in the supply.", a.Tile)
	}
	if old := t.tiles[a.Hex]; old != "" && t.rail.OnHex(a.Hex).Tile == "" {
		// A tile that the rules took off the map does not come back.
		t.lost = append(t.lost, old)
	}
	t.tiles[a.Hex] = a.Tile
	rotation, err := need("rotation", a.Rotation)
	return &events.Lay{Company: who.company, Private: who.private, Hex: a.Hex, Tile: events.Tile(name), Rotation: rotation}, err
}

// stopNumber is the site's number for a stop of a hex.
func (t *table) stopNumber(hex events.Hex, stop int) int {
	if slices.Contains(t.FromOne, cmp.Or(string(t.rail.OnHex(hex).Tile), string(hex))) {
		return stop + 1
	}
	return stop
}

// cityID names a city as the site does: by the tile that it is on, not the hex.
func (t *table) cityID(hex events.Hex, stop int) string {
	tile := t.cities[hex]
	if t.rail.OnHex(hex).Tile != "" {
		tile = t.tiles[hex]
	}
	return fmt.Sprintf("%s-%d", tile, t.stopNumber(hex, stop))
}

// city is the reverse of cityID.
func (t *table) city(id string) (events.Hex, int, error) {
	tile := id[:max(0, strings.LastIndexByte(id, '-'))]
	for _, hex := range t.parts.Hexes {
		if tile == "" || t.tiles[hex.ID] != tile && t.cities[hex.ID] != tile {
			continue
		}
		for stop := range t.rail.OnHex(hex.ID).Stops {
			if t.cityID(hex.ID, stop) == id {
				return hex.ID, stop, nil
			}
		}
	}
	return "", 0, misfit("No city %.40q is on the map.", id)
}

func readToken(t *table, a *action, who entity) (events.Event, error) {
	hex, stop, err := t.city(a.City)
	if waiting := t.rail.Waiting(); who.private != "" && waiting.Private == "" {
		who.company = waiting.Operating
	}
	return &events.Token{Company: who.company, Private: who.private, Hex: hex, City: stop}, err
}

func readMarker(t *table, a *action, who entity) (events.Event, error) {
	if a.TargetType != "hex" {
		return nil, misfit("A marker goes on a hex, not on a %.40q.", a.TargetType)
	}
	return &events.Marker{Company: t.rail.Waiting().Operating, Private: who.private, Hex: events.Hex(a.Target)}, nil
}
