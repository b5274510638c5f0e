package t18eu

import (
	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/bots"
	"scrip/projection/view"
)

// Advice has a bot keep cash from the auction for a corporation, merge its minors into
// its own corporations, and buy a Pullman only when no better train is in sight.
func Advice(g *rail.Game, style bots.Style, e events.Event, usual bots.Score) bots.Score {
	switch e := e.(type) {
	case *events.Bid:
		return adviseBid(g, e)
	case *events.Par:
		if usual < bots.Good && usual > bots.Never && presidencies(g) < style.Companies && ownsMinor(g, g.Next()) && 3*e.Price <= g.Cash(g.Next()) {
			return bots.Good + bots.Score(e.Price)/20
		}
	case *events.Exchange:
		return adviseExchange(g, g.Company(e.For))
	case *events.Token:
		if g.Round == view.StockRound {
			return max(usual, bots.Fair)
		}
	case *events.Lay:
		if g.Partner(game.Act{By: g.Next(), Event: e}) != events.NoSeat {
			return bots.Never
		}
	case *events.BuyTrain:
		if g.Map.IsPullman(e.Train) {
			return bots.Fair / 2
		}
	case *events.Discard:
		if c := g.Company(e.Company); g.At(pullmanStep.Name) && c.TrainCount() >= g.TrainLimit(c) && g.Treasury(c) >= g.CheapestTrain(c) {
			return bots.Good
		}
	}
	return usual
}

// adviseBid pays up to about a quarter of the bot's cash for a minor.
func adviseBid(g *rail.Game, e *events.Bid) bots.Score {
	if e.Price == 0 {
		return bots.Good
	}
	worth := min(110, g.Cash(g.Next())/4)
	return bots.Score(worth-e.Price)/20 - 0.51
}

func presidencies(g *rail.Game) (n int) {
	for _, c := range g.InOrder() {
		if c.President == g.Next() && !c.IsMinor() {
			n++
		}
	}
	return n
}

func adviseExchange(g *rail.Game, c *rail.Company) bots.Score {
	switch own := c.President == g.Next(); {
	case own && !c.Floated:
		return 2 * bots.Urgent
	case !inFinalExchange(g):
		return bots.Rarely
	case own:
		return 2 * bots.Good
	}
	return bots.Fair + bots.Score(c.Price())/100
}
