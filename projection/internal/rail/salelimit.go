package rail

import (
	"scrip/events"
	"scrip/projection/refusal"
)

var smallSale = refusal.NewRule("sale-too-small", "Where a company is sold only once in a turn, a player over a limit may not make a sale that leaves them over it, if a larger one would do.")

// checkSaleIsEnough refuses a sale that would use up a player's one chance in this
// turn to get within a limit. 18xx.games allows it.
func (g *Game) checkSaleIsEnough(sale Sale) Refusal {
	c, p := sale.Company, g.Player(sale.Seller)
	if !g.Rules.OneSaleATurn || c.FreelySold || g.House.Quirks || g.Old.SmallSalesDodgeTheLimits {
		return nil
	}
	if g.overHolding(p.Seat, c) {
		within := func(after *Game) bool { return !after.overHolding(p.Seat, after.Company(c.ID)) }
		if larger := g.largerSaleFor(sale, within); larger != nil {
			return g.Refuse(smallSale, "%v may sell %v only once in this turn, and would still hold %d%%, over the limit of %d%%. It takes a sale of %d%%.",
				p, c, g.Holding(p.Seat, c)-sale.Percent, c.HoldingLimit, larger.Percent).Try(larger.Words())
		}
	}
	if g.Certificates(p.Seat) <= p.CertLimit {
		return nil
	}
	elsewhere := g.certsToSpare(p.Seat, c)
	within := func(after *Game) bool { return after.Certificates(p.Seat)-elsewhere <= p.CertLimit }
	if larger := g.largerSaleFor(sale, within); larger != nil {
		return g.Refuse(smallSale, "%v may sell %v only once in this turn, and could then no longer get from %d certificates to the limit of %d. It takes a sale of %d%%.",
			p, c, g.Certificates(p.Seat), p.CertLimit, larger.Percent).Try(larger.Words())
	}
	return nil
}

// overHolding reports whether a player holds more of a company than its limit allows.
func (g *Game) overHolding(seat events.Seat, c *Company) bool {
	return g.Holding(seat, c) > c.HoldingLimit && !c.Cell.In(fromHoldingLimit)
}

// largerSaleFor is the smallest larger sale that meets an aim which this sale misses, or nil.
func (g *Game) largerSaleFor(sale Sale, aim func(after *Game) bool) *events.SellShares {
	defer g.Quietly()()
	if aim(g.AfterSale(sale)) {
		return nil
	}
	for other := range g.PossibleSales(sale.Seller, sale.Company) {
		if other.Percent > sale.Percent && aim(g.AfterSale(other)) {
			return &events.SellShares{Company: other.Company.ID, Percent: other.Percent, Double: other.Double}
		}
	}
	return nil
}

// certsToSpare is how far a player can still lower their count in this turn, by selling all but one company.
func (g *Game) certsToSpare(seat events.Seat, but *Company) (spare int) {
	defer g.Quietly()()
	count := g.Certificates(seat)
	for i := range g.Companies {
		c, fewest := &g.Companies[i], count
		if c == but || g.MaySellNow(seat, c) != nil {
			continue
		}
		for sale := range g.PossibleSales(seat, c) {
			fewest = min(fewest, g.AfterSale(sale).Certificates(seat))
		}
		spare += count - fewest
	}
	return spare
}

// AfterSale is a copy of the game in which a sale has been made. The fall in price
// matters too, since it may take the company out of the limits.
func (g *Game) AfterSale(sale Sale) *Game {
	twin := g.Clone().(*Game)
	sale.Company = &twin.Companies[sale.Company.Index]
	twin.Sell(sale)
	return twin
}
