package t1848

import (
	"slices"

	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// A permanent train leaves the game at the second receivership and at the fifth,
// which also ends the game.
const (
	firstExport = 2
	lastFailure = 5
)

// fail puts a company into receivership.
func fail(g *rail.Game, c *rail.Company) {
	s := stateOf(g)
	g.Narrate("%v goes into receivership, and its stations pass to the Bank of England.", c)
	g.Board.HandOver(c.Owner(), bankOf(g).Owner())
	g.Board.Release(c.Owner())
	g.MapChanged()
	compensate(g, c)
	if turn := &g.Op.Turn; turn.Step >= slices.Index(g.Rules.Turn, parts.DividendStep) && turn.Revenue == 0 && rail.DiscardStep.Waits(g) {
		s.flaws.discardsIn = g.TurnCount
	}
	s.flaws.lastFailed = len(g.Op.Queue) == 0
	s.Failures++
	s.FailedUnder[c.President]++
	lowerCertLimits(g)
	if s.Failures == firstExport || s.Failures == lastFailure {
		exportTrain(g)
	}
	if g.House.Quirks {
		s.flaws.revenue = g.Op.Turn.Revenue
	}
	g.Close(c)
	if s.Failures == lastFailure {
		g.EndAfterSet("a fifth company went into receivership")
	}
}

// compensate pays the other shareholders par, from the treasury as far as it goes
// and then from the president, who may be left in debt.
func compensate(g *rail.Game, c *rail.Company) {
	for i := range g.Players {
		p := &g.Players[i]
		due := c.Value(g.Holding(p.Seat, c), c.Par)
		if due == 0 || p.Seat == c.President {
			continue
		}
		covered := min(due, g.Treasury(c))
		g.Narrate("%v is paid %v for %d%%: %v from the treasury and %v from %v.", p, due, g.Holding(p.Seat, c), covered, due-covered, g.Player(c.President))
		g.Because("%d%% at the par price of %v is %v, of which the treasury has %v", g.Holding(p.Seat, c), c.Par, due, covered)
		g.Pay(c.Account, books.Of(p.Seat), covered, "compensation", c)
		g.Because("the president pays what the treasury lacks of %v: %v", due, due-covered)
		g.Pay(books.Of(c.President), books.Of(p.Seat), due-covered, "compensation", c)
	}
}

func lowerCertLimits(g *rail.Game) {
	s, limits := stateOf(g), g.Seating.CertLimitAfterReceiverships
	limit := limits[min(s.Failures, len(limits))-1]
	for i := range g.Players {
		g.Players[i].CertLimit = limit - s.FailedUnder[i]*g.Seating.CertPenaltyPerReceivership
	}
	g.Narrate("The certificate limit falls to %d, and lower for the presidents of failed companies.", limit)
}

// exportTrain removes the bank's cheapest permanent train, which counts as sold.
func exportTrain(g *rail.Game) {
	for _, t := range g.Trains {
		switch {
		case t.Extra || g.Depot.Left[t.Card] == 0:
		case t.RustedBy == "":
			g.Narrate("One %v train leaves the game.", t)
			g.TakeCard(t.Card)
			return
		case !g.Switches.On(variants.ExportBeforePermanents):
			return
		}
	}
}
