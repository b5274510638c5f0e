package parts

import (
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// EndRoundAtTheTop listens to markers. One that reaches the zone which ends the
// game does so with the operating round, even if it leaves the zone again.
func EndRoundAtTheTop(g *rail.Game, c *rail.Company) {
	if c.Cell.In(variants.EndsGameZone) {
		g.EndAfterRound(c.String() + " reached the top of the chart")
	}
}
