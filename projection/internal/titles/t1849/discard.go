package t1849

import "scrip/projection/internal/rail"

// discardStep asks the companies in the order in which they were started, as the
// queue takes the place of the title's list.
var discardStep = rail.DiscardStep.Asking(func(g *rail.Game) rail.Actor {
	var first *rail.Company
	since := &stateOf(g).Queue.StartedAs
	for i := range g.Companies {
		if c := &g.Companies[i]; c.TrainCount() > g.TrainLimit(c) && (first == nil || since[i] < since[first.Index]) {
			first = c
		}
	}
	return first.Actor()
})
