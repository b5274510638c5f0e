package bots

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
)

func (b *bot) bid(e *events.Bid) Score {
	lot := b.Private(e.Private)
	switch _, _, highest := lot.Bidders(); {
	case e.Price <= lot.Price:
		return b.chance(0.85, Good)
	case highest == b.seat || e.Price*4 > lot.Value*5:
		return Never
	case b.BidOff() != nil:
		return b.chance(0.6, Fair)
	}
	return b.chance(0.05, 2*Good)
}

// par starts a company that the bot could float, or helps to if none is running.
func (b *bot) par(e *events.Par) Score {
	c, presidencies, running := b.Company(e.Company), 0, false
	for i := range b.Companies {
		switch other := &b.Companies[i]; {
		case !other.Started || other.Closed || other.Cell == nil || other.President == events.NoSeat:
		case !other.Floated && other.President == b.seat:
			return Never
		case other.President == b.seat:
			presidencies++
			fallthrough
		default:
			running = running || other.Floated || b.Number == 1
		}
	}
	switch cost := c.Value(max(c.Spec.Float, 30)-b.Holding(b.seat, c), e.Price); {
	case presidencies >= b.Style.Companies:
		return -Fair
	case cost <= b.Cash(b.seat):
		return 2*Good + Score(e.Price)/20
	case !running:
		return Good - Score(e.Price)/20
	}
	return -Fair - Score(e.Price)/20
}

func (b *bot) buyShare(e *events.BuyShare) Score {
	switch c := b.Company(e.Company); {
	case !c.Floated && c.President == b.seat && e.From != events.Pool:
		return Urgent
	case !c.Floated && e.From != events.Pool:
		return Good - Score(b.Held(c.Capital.Unsold, c))/20
	case b.Style.Bold && b.ailing(c):
		return Never
	case c.LastRun != nil:
		return Fair + min(Score(c.LastRun.Revenue)/Score(c.Price()+1), 4)
	}
	return Fair
}

// ailing reports whether another player's company has operated and has no train.
func (b *bot) ailing(c *rail.Company) bool {
	return c.Operated && len(c.Trains) == 0 && c.President != b.seat
}

func (b *bot) sell(e *events.SellShares) Score {
	c := b.Company(e.Company)
	switch {
	case c.President == b.seat:
		return -Good - Score(e.Percent)/10
	case b.Round == view.StockRound && b.Style.Bold && b.ailing(c):
		return Good + Score(e.Percent)/10
	}
	return -2*Fair - Score(e.Percent)/10
}

// buyPrivate sells the bot's own privates to its company, for all it can spare.
func (b *bot) buyPrivate(e *events.BuyPrivate) Score {
	p := b.Private(e.Private)
	if e.Company == "" || b.PlayerOwning(p) != b.seat || len(b.Operating().Trains) == 0 {
		return Never
	}
	e.Price = max(e.Price, min(p.Spec.CompanyPays[1], b.Treasury(b.Operating())/2))
	return b.chance(0.4, Fair)
}

func (b *bot) withhold() Score {
	c := b.Operating()
	for _, t := range c.Trains {
		if t.RustedBy == "" && !t.Extra && len(c.Trains) > 1 {
			return -Fair
		}
	}
	if b.Treasury(c) >= b.CheapestTrain(c) || b.NextCell(c, c.Cell, rail.Withholds).Price*2 < c.Par {
		return -Fair
	}
	return b.chance(b.Style.Thrift, Good)
}

func (b *bot) buyTrain(e *events.BuyTrain) Score {
	c, t := b.Operating(), b.Train(e.Train)
	switch seller := b.Company(e.Seller); {
	case seller != nil && seller.President == b.seat && len(c.Trains) == 0 && len(seller.Trains) > 1:
		e.Price = max(e.Price, min(b.Treasury(c), t.Price))
		return Fair
	case seller != nil, !b.CanRun(c, t):
		return 2 * Never
	case e.TradeIn != "":
		return 2 * Good
	case e.Price > b.Treasury(c):
		return 2*Fair - Score(e.Price)/1000
	}
	return Good + Score(t.Card)
}

// ownShares has a company issue a little when it is short of its next train, and
// redeem only when it is not.
func (b *bot) ownShares(e events.Event, usual Score) Score {
	switch e := e.(type) {
	case *events.Issue:
		c := b.Company(e.Company)
		if e.Percent > 2*c.Share || b.Treasury(c) >= b.CheapestTrain(c) || c.Price() < c.Par {
			return Never
		}
	case *events.Redeem:
		if c := b.Company(e.Company); b.Treasury(c) < b.CheapestTrain(c) {
			return Never
		}
	}
	return usual
}
