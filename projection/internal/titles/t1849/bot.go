package t1849

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/bots"
)

// Advice has a bankrupt bot play on with a loan. Its companies take a bond only
// when they are short of their next train, and repay it once they have two.
func Advice(g *rail.Game, _ bots.Style, e events.Event, usual bots.Score) bots.Score {
	switch e := e.(type) {
	case *events.Borrow:
		return usual + bots.Fair
	case *events.Loan:
		if c := g.Company(e.Company); g.Treasury(c) >= g.CheapestTrain(c) || c.TrainCount() >= g.TrainLimit(c) || c.Price() < c.Par {
			return bots.Never
		}
	case *events.Repay:
		if g.Company(e.Company).TrainCount() > 1 {
			return bots.Good
		}
	case *events.BuyRight:
		if c := g.Company(e.Company); c.TrainCount() < g.TrainLimit(c) {
			return bots.Good
		}
	}
	return usual
}
