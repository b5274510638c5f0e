package t1854

import (
	"scrip/events"
	"scrip/projection/internal/rail"
)

// runStep does not ask a local to run if its track leads only where its trains
// cannot go, such as from a 1+ train's city to another city.
var runStep = rail.RunStep.Unless(hasNothingToRun, &rail.Step{
	Waits: func(*rail.Game) bool { return false },
	Skip: func(g *rail.Game) {
		c := g.Operating()
		g.Narrate("Local %v has no route for its trains.", c)
		stateOf(g).unrun = skippedRun{company: c.ID, owner: c.President, after: g.MoveCount}
		g.Op.Turn.EndsDone = true
	},
})

func hasNothingToRun(g *rail.Game) bool {
	c := g.Operating()
	return isLocal(c) && !g.Old.LocalsRunWithoutARoute && rail.RunStep.Waits(g) && !g.HasRun(c)
}

// skippedRun is the latest run for which a local was not asked.
type skippedRun struct {
	company events.Company
	owner   events.Seat
	// after is the count of moves at which it was skipped.
	after int
}

// idleRunMoves take a "run none" straight after such a skip, and do nothing with it.
// Scripts that were written for revision 1 have one there.
var idleRunMoves = &rail.Step{
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, by events.Seat, e *events.Run) (rail.Effect, rail.Refusal) {
		skipped := stateOf(g).unrun
		if skipped.company == "" || skipped.after != g.MoveCount || len(e.Routes) > 0 || by != skipped.owner && by != g.Next() {
			return nil, nil
		}
		return func() { g.Narrate("Local %s had nothing to run.", skipped.company) }, nil
	})},
	Offer: func(*rail.Game, *rail.Offers) {},
}
