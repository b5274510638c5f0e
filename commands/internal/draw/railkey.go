package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/projection"
	"scrip/projection/view"
)

// railKey explains what a title's map and tiles can show. It is made from what is
// printed and not from the position, so that a game's pictures are of one size.
func railKey(rail projection.Railway) (key []keyEntry) {
	printed := rail.PrintedBoard()
	var gauges []*gauge
	note := func(track []view.Segment) {
		for _, s := range track {
			if g := gaugeOf(s); !slices.Contains(gauges, g) {
				gauges = append(gauges, g)
			}
		}
	}
	var notes []keyEntry
	for i := range printed.Hexes {
		h := &printed.Hexes[i]
		note(h.Track)
		notes = append(notes, valueNotes(cmp.Or(h.Name, string(h.ID)), h.Stops)...)
	}
	for _, tile := range rail.Tiles() {
		note(tile.Track)
		notes = append(notes, valueNotes("Tile "+string(tile.Tile), tile.Stops)...)
	}
	sample := line(point{-18, 0}, point{18, 0})
	for _, g := range []*gauge{&standard, &narrow, &dual, &express, &tunnel} {
		if slices.Contains(gauges, g) && len(gauges) > 1 {
			key = append(key, keyEntry{g.along(sample), g.name})
		}
	}
	some := func(test func(view.Hex) bool) bool { return slices.ContainsFunc(printed.Hexes, test) }
	add := func(wanted bool, sign []mark, meaning string) {
		if wanted {
			key = append(key, keyEntry{sign, meaning})
		}
	}
	add(some(func(h view.Hex) bool { return len(h.Impassable) > 0 }), impassable(sample), "impassable")
	add(some(func(h view.Hex) bool { return len(h.GaugeChanges) > 0 }), gaugeChange(sample, point{}), "gauge change")
	add(some(func(h view.Hex) bool { return len(h.Stubs) > 0 }), printedStub(point{-5, 0}, point{5, 0}), "stub, to be continued")
	add(some(func(h view.Hex) bool { return h.Alpine }), alps().marks, "tunnels only")
	for _, kind := range terrains(printed) {
		add(true, terrainIcon(kind), kind)
	}
	add(some(func(h view.Hex) bool { return slices.ContainsFunc(h.Stops, isNeutral) }), neutralCity(point{}, 10), "takes no token")
	add(true, reservation("", point{}, 10), "kept for a company")
	return append(key, notes...)
}

func terrains(board view.Board) (kinds []string) {
	for i := range board.Hexes {
		kinds = append(kinds, board.Hexes[i].Terrain...)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// valueNotes spell out the values that are starred on the map.
func valueNotes(place string, stops []view.Stop) (notes []keyEntry) {
	for _, stop := range stops {
		if stop.Kind != "offboard" && starred(stop) {
			notes = append(notes, keyEntry{meaning: "* " + place + ": " + schedule(stop)})
		}
	}
	return notes
}

func schedule(stop view.Stop) string {
	steps := []string{figure(stop.Value)}
	for i, step := range stop.Values {
		if i > 0 {
			steps = append(steps, fmt.Sprintf("%d from phase %s", step.Value, step.Phase))
		}
	}
	if stop.Diesel > 0 {
		steps = append(steps, figure(stop.Diesel)+" to a diesel")
	}
	if stop.Terminal {
		steps = append(steps, "no way through")
	}
	return strings.Join(steps, ", ")
}
