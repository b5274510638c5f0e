package t1849

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

const messina events.Hex = "B14"

// earthquake is an event of the TOML's trains.
const earthquake = "messina_earthquake"

// everyTile asks a hex's printed cost of its upgrades too.
func everyTile(g *rail.Game, h track.Hex, _ events.Money) events.Money { return g.Map.Hex(h).Cost }

// tileCost charges terrain by the gauge of the track that it adds.
func tileCost(g *rail.Game, c *rail.Company, lay track.Lay, cost events.Money) events.Money {
	adds := g.Board.Adds(lay)
	if g.Switches.On(wholeTileSetsCost) {
		adds = g.Board.Has(lay)
	}
	engineers := g.OwnPower(c, variants.TerrainHalfPrice) != nil
	switch {
	case adds.Dual && !g.Switches.On(variants.SIGIHalvesDual):
		return cost
	case !adds.Dual && !adds.Standard && g.Switches.On(narrowQuarterOff):
		return cost - cost/4
	case !adds.Dual && !adds.Standard:
		return cost / 4
	case engineers:
		return cost / 2
	}
	return cost
}

func laid(g *rail.Game, _ *rail.Company, lay track.Lay) {
	stateOf(g).lastLay = lay.Hex
	freeHomeless(g)
}

func inRuins(g *rail.Game, h track.Hex) bool { return g.Map.Hex(h).ID == messina && stateOf(g).Ruined }

func markRuins(g *rail.Game, h track.Hex, usual string) string {
	if inRuins(g, h) {
		return "earthquake"
	}
	return usual
}

func notInRuins(g *rail.Game, _ *rail.Company, lay track.Lay) rail.Refusal {
	if inRuins(g, lay.Hex) {
		return g.Refuse(rail.HexBlocked, "%s cannot be rebuilt until after the next stock round.", g.PlaceName(lay.Hex))
	}
	return nil
}

// quake takes Messina back to its printed tile. Its stations are lost for good,
// and a company that has no other closes.
func quake(g *rail.Game, event string) {
	if event != earthquake {
		return
	}
	h, _ := g.Map.FindHex(messina)
	g.Narrate("An earthquake destroys %s: its tile and its stations leave the game.", g.PlaceName(h))
	for _, c := range g.InOrder() {
		if _, there := g.Board.StationOn(h, c.Owner()); there && len(g.Board.Stations(c.Owner())) == 1 {
			if g.House.Quirks && c == g.Operating() {
				stateOf(g).trainlessIn = g.TurnCount + 1
			}
			closeDown(g, c)
		}
		g.Board.Remove(h, c.Owner())
	}
	g.Board.Reset(h, false)
	g.MapChanged()
	stateOf(g).Ruined = true
	if !g.House.Quirks { // 18xx.games notices the free slot only at the next tile or closure
		freeHomeless(g)
	}
}
