package t1835

import (
	"cmp"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// turnSales has the price at which each major was first sold in a turn.
type turnSales struct {
	turn   int
	prices rail.PerCompany[events.Money]
}

func (t *tables) addStockRounds(r *rail.Rules) {
	r.SaleOrder, r.SalesArePasses = rail.SellBuySell, true
	r.Stock = rail.StockStep.With(rail.On(t.refuseEarlyShare))
	r.StockMoves.Add(t.nationalisingStep())
	r.May.Sell.Add(t.hasOperated)
	r.Adjust.SalePrice.Add(func(g *rail.Game, sale rail.Sale, usual events.Money) events.Money {
		return cmp.Or(earlierPrice(g, sale.Company), usual)
	})
	r.Adjust.Drops.Add(func(g *rail.Game, sale rail.Sale, _ int) int {
		if earlierPrice(g, sale.Company) > 0 {
			return 0
		}
		return 1
	})
	r.On.Sold.Add(notePrice)
}

// refuseEarlyShare says what a major waits for, where the kernel would only say that it has not been started.
func (t *tables) refuseEarlyShare(g *rail.Game, _ events.Seat, e *events.BuyShare) (rail.Effect, rail.Refusal) {
	if c := g.Company(e.Company); c != nil && !c.Closed && (!c.Started || c.IsMinor()) {
		return nil, t.mayBeSold(g, c)
	}
	return nil, nil
}

// hasOperated excuses the Prussian, which may be sold as soon as it has formed.
func (t *tables) hasOperated(g *rail.Game, sale rail.Sale) rail.Refusal {
	if sale.Company.ID == t.prussian.Company {
		return nil
	}
	return parts.HasOperated(g, sale)
}

// earlierPrice is what a major was first sold at in this turn, or 0.
func earlierPrice(g *rail.Game, c *rail.Company) events.Money {
	if sales := &stateOf(g).sales; sales.turn == g.TurnCount {
		return sales.prices[c.Index]
	}
	return 0
}

func notePrice(g *rail.Game, sale rail.Sale) {
	sales := &stateOf(g).sales
	if sales.turn != g.TurnCount {
		*sales = turnSales{turn: g.TurnCount}
	}
	sales.prices[sale.Company.Index] = cmp.Or(sales.prices[sale.Company.Index], sale.From.Price)
}
