package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

// Tiles shows the manifest of tiles.
func Tiles(out *screen.Screen, tiles []session.Tile) {
	t := screen.NewTable(screen.Left("Tile"), screen.Left("Colour").Whole(), screen.Left("Stops"), screen.Right("Left"), screen.Right("Of"), screen.Left("Upgrades to"))
	for _, tile := range tiles {
		t.Row(string(tile.Tile), strings.TrimSpace(tile.Colour+" "+tile.Label), stopsText(view.Hex{Face: tile.Face}),
			prose.Grouped(tile.Left), prose.Grouped(tile.Count), prose.Join(tile.UpgradesTo, " "))
	}
	out.Table(t)
}

// Lay is an offer of a tile, described so that it differs from every other.
type Lay struct {
	moves.Offer
	Hex view.Hex
	// Track says what the tile is, and what it joins.
	Track string
	Run   moves.RunChange
}

// LaysOf describes offers of tiles, and groups them by hex. It searches for the best run after each.
func LaysOf(game *projection.Log, offers []moves.Offer) (lays []Lay) {
	rail, _ := game.Railway()
	hexes, alike := map[events.Hex]view.HexOptions{}, map[string]int{}
	for i, run := range moves.RunChanges(game, offers) {
		e := offers[i].Event.(*events.Lay)
		hex, seen := hexes[e.Hex]
		if !seen {
			hex, _ = rail.Hex(e.Hex) // It is a hex of this map.
			hexes[e.Hex] = hex
		}
		lay := Lay{Offer: offers[i], Hex: hex.Hex, Track: offers[i].About, Run: run}
		if at := slices.IndexFunc(hex.Lays, func(l view.LayOption) bool { return l.Tile == e.Tile && l.Rotation == e.Rotation }); at >= 0 {
			face := hex.Lays[at].Face
			lay.Track = fmt.Sprintf("%s %s on %s, %s", face.Colour, e.Tile, e.Hex, trackText(withoutCompass(hex.Hex), face))
		}
		if e.Private != "" {
			lay.Track += ", with " + string(e.Private)
		}
		if alike[lay.Track]++; alike[lay.Track] > 1 {
			lay.Track += fmt.Sprintf(", in rotation %d", e.Rotation)
		}
		lays = append(lays, lay)
	}
	slices.SortStableFunc(lays, func(a, b Lay) int {
		return cmp.Or(cmp.Compare(a.Hex.ID[0], b.Hex.ID[0]), cmp.Compare(len(a.Hex.ID), len(b.Hex.ID)), cmp.Compare(a.Hex.ID, b.Hex.ID))
	})
	return lays
}

func withoutCompass(hex view.Hex) view.Hex {
	hex.Compass = [6]string{}
	return hex
}

// Lays lists tiles under their hexes. Those that are not for the player you name their mover.
func Lays(out *screen.Screen, lays []Lay, you events.Player, currency events.Currency) {
	for len(lays) > 0 {
		hex := lays[0].Hex
		t := screen.NewTable(screen.Left("Type").Whole(), screen.Left("Lays"), screen.Right("Cost"), screen.Left("Best run").Whole())
		for ; len(lays) > 0 && lays[0].Hex.ID == hex.ID; lays = lays[1:] {
			cost := ""
			if lays[0].Cost != 0 {
				cost = currency.Format(lays[0].Cost)
			}
			t.Row(typedBy(out, lays[0].Offer, you), lays[0].Track, cost, strings.TrimPrefix(lays[0].Run.Text(currency), "run "))
		}
		out.Blank()
		out.Heading("%s: %s", strings.TrimSpace(string(hex.ID)+" "+hex.Name), cmp.Or(faceText(hex.Face), "empty"))
		out.Table(t)
	}
}
