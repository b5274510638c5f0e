package t1856

import (
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// closeAtTheFoot closes a company for good if its price has fallen off the chart.
func closeAtTheFoot(g *rail.Game, c *rail.Company) {
	if !c.Cell.In(variants.ClosesZone) {
		return
	}
	g.Narrate("%v closes for good. Its %v goes to the bank, and its shares are worth nothing.", c, g.Treasury(c))
	dissolve(g, c)
	for i := range g.Players {
		if g.House.Quirks { // 18xx.games forgets the limit that came with the national
			g.Players[i].CertLimit = g.Seating.CertLimit
		}
	}
}

// dissolve takes a company out of the game, with all that it has.
func dissolve(g *rail.Game, c *rail.Company) {
	if s := stateOf(g); s.Port.Company == c.Index {
		s.Port = port{}
	}
	*charterOf(g, c), c.Loans = charter{}, 0
	g.ClearTokens(c)
	g.Close(c)
}
