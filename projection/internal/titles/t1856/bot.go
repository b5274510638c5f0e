package t1856

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/bots"
)

// Advice has a bot fund its own companies, borrow for a train that it needs,
// repay when it can spare the money, and rescue a company if that is cheap.
func Advice(g *rail.Game, style bots.Style, e events.Event, usual bots.Score) bots.Score {
	switch e := e.(type) {
	case *events.BuyShare:
		if c := g.Company(e.Company); c.President == g.Next() && e.From == events.IPO && c.Capital.FromIPO {
			return max(usual, 3*bots.Good)
		}
	case *events.Loan:
		return loanScore(g, style, g.Company(e.Company))
	case *events.Repay:
		return repayScore(g, style, g.Company(e.Company))
	case *events.BuyRight:
		if len(g.Company(e.Company).Trains) == 0 {
			return bots.Never
		}
		return bots.Rarely
	case *events.BorrowTrain:
		return bots.Good
	case *events.Discard:
		return usual / 1000
	}
	return usual
}

func loanScore(g *rail.Game, style bots.Style, c *rail.Company) bots.Score {
	lacks := g.CheapestTrain(c) - g.Treasury(c)
	helps := g.MustBuy(c) || lacks <= loanProceeds(g) && c.TrainCount() < g.TrainLimit(c)
	if g.At(trainStep.Name) && lacks > 0 && (helps || style.Bold) {
		return bots.Urgent
	}
	return bots.Never
}

func repayScore(g *rail.Game, style bots.Style, c *rail.Company) bots.Score {
	switch {
	case g.In(mergerRound) && (style.Bold || rescueCost(g, c) > g.Cash(c.President)/2):
		return bots.Never
	case g.In(mergerRound), !style.Bold && len(c.Trains) > 1:
		return bots.Good
	}
	return bots.Rarely
}
