package t1849

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// closeDown closes a company, which joins the queue again as a new one.
func closeDown(g *rail.Game, c *rail.Company) {
	s, q := stateOf(g), &stateOf(g).Queue
	writeOff(g, c)
	s.Licensed.Remove(c)
	g.Narrate("%v closes. Its %v goes to the bank, and its shares are worth nothing.", c, g.Treasury(c))
	g.ClearTokens(c)
	if !overlooksClosures(g) {
		g.MapChanged()
	}
	g.Close(c)
	g.Open(c)
	if s.Port.Company == c.Index {
		s.Port = portMarker{}
	}
	parts.DropSwaps(g, c)
	for i := range g.Privates {
		if p := &g.Privates[i]; p.Company == c.ID {
			p.Company = noCompany
		}
	}
	at := len(q.Order)
	if at > 0 && q.Homeless.Has(&g.Companies[q.Order[at-1]]) {
		at--
		q.Jammed = q.Jammed || g.House.Quirks && at == 0
	}
	q.Order = slices.Insert(q.Order, at, c.Index)
	q.Resting.Add(c)
	freeHomeless(g)
}

// overlooksClosures reports whether, as on 18xx.games, the cities that a closure
// frees go unnoticed until the next tile or token.
func overlooksClosures(g *rail.Game) bool { return g.House.Quirks && !g.Old.QuirksNoticeClosures }

// usualTokenStep is the token step of a turn without a landing.
var usualTokenStep = rail.TokenStep.WaitingIf(func(g *rail.Game) bool {
	if !overlooksClosures(g) {
		return rail.TokenStep.Waits(g)
	}
	c := g.Operating()
	return !g.Op.Turn.Tokened && c.TokensLeft() > 0 && c.TokenCost() <= g.Treasury(c) && g.RecallsSite(c)
})

// noCompany is what a private is tied to once its company has closed.
const noCompany events.Company = "a company that has closed"
