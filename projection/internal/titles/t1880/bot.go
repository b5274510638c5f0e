package t1880

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/bots"
	"scrip/projection/view"
)

// Advice has a bot take the permits that it needs soonest, float what it starts, and keep out of debt.
func Advice(g *rail.Game, _ bots.Style, e events.Event, usual bots.Score) bots.Score {
	switch e := e.(type) {
	case *events.Choose:
		return answer(g, e)
	case *events.Repay:
		return 2 * bots.Urgent
	case *events.Par:
		if g.Company(e.Company).Value(phaseOf(g).Float, e.Price) > g.Cash(g.Next()) {
			return bots.Never
		}
	case *events.SellShares:
		if g.Round == view.OperatingRound {
			return bots.Good
		}
	case *events.Use:
		if e.Company != "" && len(g.Operating().Trains) == 0 && g.PhaseIndex > 0 {
			return bots.Urgent
		} else if e.Company != "" {
			return -bots.Fair
		}
	case *events.BuyTrain:
		if restored(g.Train(e.Train)) && (g.MustBuy(g.Operating()) || e.Seller != "") {
			return 2 * bots.Never
		}
	}
	return usual
}

func answer(g *rail.Game, e *events.Choose) bots.Score {
	if e.Question != askPermits {
		return bots.Fair
	}
	score := bots.Fair
	for ahead, phase := range tablesOf(g).phases[g.PhaseIndex:] {
		if allows(string(e.Answer), phase.Permit) {
			score += bots.Good / bots.Score(ahead+2)
		}
	}
	return score
}
