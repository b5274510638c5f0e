package parts

import (
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// TerrainDiscount takes a private's discount off the cost of a hex that has its terrain.
type TerrainDiscount struct {
	// AmongOthers also gives it on a hex that has other terrain too.
	AmongOthers bool
}

// Less is the rule as one of Adjust.TileCost.
func (d TerrainDiscount) Less(g *rail.Game, c *rail.Company, lay track.Lay, cost events.Money) events.Money {
	if cost == 0 {
		return 0
	}
	terrain := g.Map.Hex(lay.Hex).Terrain
	for p, power := range g.Powers(variants.TerrainDiscount) {
		if g.Serves(p, power, c) && (terrain == power.Terrain || d.AmongOthers && slices.Contains(strings.Fields(terrain), power.Terrain)) {
			cost = max(0, cost-power.Amount)
		}
	}
	return cost
}
