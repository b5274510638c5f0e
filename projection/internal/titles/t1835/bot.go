package t1835

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/bots"
)

// Advice has a bot start the majors as they come on sale, since the others will help
// to float them, and nationalise only with cash to spare. The bank is small for so many
// trains, so it also presses on to the new ones.
func Advice(g *rail.Game, _ bots.Style, e events.Event, usual bots.Score) bots.Score {
	switch e := e.(type) {
	case *events.Par:
		return max(usual, 2*bots.Fair)
	case *events.Nationalise:
		if c := g.Company(e.Company); g.Cash(g.Next()) < 3*c.Value(e.Percent, c.Price()) {
			return bots.Never
		}
	case *events.Withhold:
		c := g.Operating()
		if lacks := newTrainPrice(g) - g.Treasury(c); lacks > 0 && lacks <= 4*g.Op.Turn.Revenue && len(c.Trains) < g.TrainLimit(c) {
			return bots.Good
		}
	case *events.BuyTrain:
		return adviseTrain(g, e, usual)
	}
	return usual
}

// newTrainPrice is that of the bank's next new train, or 0.
func newTrainPrice(g *rail.Game) events.Money {
	if i := slices.IndexFunc(g.Trains, func(t *rail.Train) bool { return g.OnSale(t.Card) }); i >= 0 {
		return g.Trains[i].Price
	}
	return 0
}

// adviseTrain prefers a new train to a discarded one. It also takes an old train off a
// company of the bot's own, if only the limit keeps that from buying a new one.
func adviseTrain(g *rail.Game, e *events.BuyTrain, usual bots.Score) bots.Score {
	c, seller, next := g.Operating(), g.Company(e.Seller), newTrainPrice(g)
	switch {
	case next == 0:
	case e.Discarded:
		return bots.Rarely
	case seller == nil && shortfall(g, e.Price) <= 0:
		return max(usual, bots.Good)
	case seller != nil && seller.President == c.President && g.Train(e.Train).RustedBy != "" && e.Price <= g.Treasury(c) &&
		len(seller.Trains) >= g.TrainLimit(seller) && g.Treasury(seller)+g.Treasury(c) >= next && g.Treasury(c) < next:
		e.Price = g.Treasury(c)
		return 2 * bots.Fair
	}
	return usual
}
