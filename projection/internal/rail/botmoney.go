package rail

import (
	"scrip/events"
	"scrip/projection/view"
)

func (b *bot) bid(e *events.Bid) Appeal {
	lot := b.Private(e.Private)
	switch _, _, highest := lot.bidders(); {
	case e.Price <= lot.Price:
		return b.chance(0.85, Keen)
	case highest == b.seat || e.Price*4 > lot.Value*5:
		return Never
	case b.bidOff() != nil:
		return b.chance(0.6, Mild)
	}
	return b.chance(0.05, 2*Keen)
}

// par starts a company that the bot could float, or helps to if none is running.
func (b *bot) par(e *events.Par) Appeal {
	c, presidencies, running := b.Company(e.Company), 0, false
	for _, other := range b.InOrder() {
		switch {
		case other.Cell == nil || other.President == events.NoSeat:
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
		return -Mild
	case cost <= b.Cash(b.seat):
		return 2*Keen + Appeal(e.Price)/20
	case !running:
		return Keen - Appeal(e.Price)/20
	}
	return -Mild - Appeal(e.Price)/20
}

func (b *bot) buyShare(e *events.BuyShare) Appeal {
	switch c := b.Company(e.Company); {
	case !c.Floated && c.President == b.seat && e.From != events.Pool:
		return Urgent
	case !c.Floated && e.From != events.Pool:
		return Keen - Appeal(b.Held(b.Unsold(c), c))/20
	case b.Style.Bold && b.ailing(c):
		return Never
	case c.LastRun != nil:
		return Mild + min(Appeal(c.LastRun.Revenue)/Appeal(c.Price()+1), 4)
	}
	return Mild
}

// ailing reports whether another player's company has operated and has no train.
func (b *bot) ailing(c *Company) bool {
	return c.Operated && len(c.Trains) == 0 && c.President != b.seat
}

func (b *bot) sell(e *events.SellShares) Appeal {
	c := b.Company(e.Company)
	switch {
	case c.President == b.seat:
		return -Keen - Appeal(e.Percent)/10
	case b.Round == view.StockRound && b.Style.Bold && b.ailing(c):
		return Keen + Appeal(e.Percent)/10
	}
	return -2*Mild - Appeal(e.Percent)/10
}

// buyPrivate sells the bot's own privates to its company, for all it can spare.
func (b *bot) buyPrivate(e *events.BuyPrivate) Appeal {
	p := b.Private(e.Private)
	if e.Company == "" || b.Holds(p) != b.seat || len(b.Operating().Trains) == 0 {
		return Never
	}
	e.Price = max(e.Price, min(p.Spec.CompanyPays[1], b.Treasury(b.Operating())/2))
	return b.chance(0.4, Mild)
}

func (b *bot) withhold() Appeal {
	c := b.Operating()
	for _, t := range c.Trains {
		if t.RustedBy == "" && !t.Extra && len(c.Trains) > 1 {
			return -Mild
		}
	}
	if b.Treasury(c) >= b.CheapestTrain(c) || b.Onward(c.Cell, Withholds).Price*2 < c.Par {
		return -Mild
	}
	return b.chance(b.Style.Thrift, Keen)
}

func (b *bot) buyTrain(e *events.BuyTrain) Appeal {
	c, t := b.Operating(), b.Train(e.Train)
	switch seller := b.Company(e.Seller); {
	case seller != nil && seller.President == b.seat && len(c.Trains) == 0 && len(seller.Trains) > 1:
		e.Price = max(e.Price, min(b.Treasury(c), t.Price))
		return Mild
	case seller != nil, !b.canRun(c, t):
		return 2 * Never
	case e.TradeIn != "":
		return 2 * Keen
	case e.Price > b.Treasury(c):
		return 2*Mild - Appeal(e.Price)/1000
	}
	return Keen + Appeal(t.Card)
}
