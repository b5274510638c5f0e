package t1849

import "scrip/projection/internal/rail"

// discardStep asks the companies in the order in which they were started, as the
// queue takes the place of the title's list.
var discardStep = rail.DiscardStep.Asking(func(g *rail.Game) rail.Actor {
	return g.Crowded(func(c *rail.Company) int { return stateOf(g).Queue.StartedAs[c.Index] }).Actor()
})
