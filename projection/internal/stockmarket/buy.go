package stockmarket

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
)

// offerShares opens the turn's one purchase, if the mover could pay for a share
// by any means.
func (g *Game) offerShares(s books.Stock) {
	price := g.price(s)
	if g.cash() < price && g.raisable() < price {
		if g.books.Narrating() {
			g.books.Narrate("%s cannot afford %s at %v.", g.name(), g.Stocks[s].Name, price)
		}
		g.endTurn()
		return
	}
	g.stage = buying
	if orders := g.mover().orders; orders != nil {
		g.buyByOrder(orders, s)
	}
}

// mostFor is how many shares of the open purchase a sum will buy.
func (g *Game) mostFor(sum events.Money) events.Shares {
	most := events.Shares(max(sum, 0) / g.price(g.stockHere()))
	if limit := g.square().Limit; limit > 0 {
		return min(most, limit)
	}
	return most
}

func (g *Game) buy(e *events.Buy) error {
	if g.stage != buying {
		return g.refuse(noPurchase, "%s has no purchase open, and must %s.", g.name(), g.waiting())
	}
	s := g.stockHere()
	if e.Stock != g.Stocks[s].ID || e.Shares < 1 || e.Shares > g.mostFor(g.cash()) {
		return g.refuseBuy(e)
	}
	g.buyFromBank(s, e.Shares, "")
	return nil
}

func (g *Game) refuseBuy(e *events.Buy) error {
	wanted, err := g.findStock(e.Stock)
	if err != nil {
		return err
	}
	stock, price, limit := &g.Stocks[g.stockHere()], g.price(g.stockHere()), g.square().Limit
	switch {
	case wanted != g.stockHere():
		return g.refuse(noPurchase, "%s cannot buy %s: this square sells only %s.", g.name(), g.Stocks[wanted].Name, stock.Name)
	case e.Shares < 1:
		return g.refuse(badCount, "%s cannot buy %d shares: a purchase is of 1 or more.", g.name(), e.Shares)
	case limit > 0 && e.Shares > limit:
		return g.refuse(overLimit, "%s cannot buy %d %s: this square sells at most %d.", g.name(), e.Shares, stock.Name, limit)
	case e.Shares > events.Shares(events.MaxNumber/price):
		return g.refuse(game.TooLittle, "%s cannot buy %d %s at %v each, with %v.", g.name(), e.Shares, stock.Name, price, g.cash())
	default:
		return g.refuse(game.TooLittle, "%s cannot buy %d %s: at %v they cost %v, and %s has %v.",
			g.name(), e.Shares, stock.Name, price, times(e.Shares, price), g.name(), g.cash())
	}
}

func (g *Game) buyFromBank(s books.Stock, shares events.Shares, why string) {
	cost := times(shares, g.price(s))
	if g.books.Narrating() {
		g.books.Because("%d × %v, the price on row %d", shares, g.price(s), g.row)
	}
	g.books.Pay(g.account(), books.Bank, cost, "purchase", s)
	g.books.Give(books.Bank, g.account(), s, shares, "purchase")
	if g.books.Narrating() {
		g.books.Narrate("%s buys %d %s at %v for %v%s, and has %v left.", g.name(), shares, g.Stocks[s].Name, g.price(s), cost, why, g.cash())
	}
	g.endTurn()
}

func (g *Game) done() error {
	if g.stage != buying {
		return g.refuse(noPurchase, "%s has no purchase to decline, and must %s.", g.name(), g.waiting())
	}
	g.decline("")
	return nil
}

func (g *Game) decline(why string) {
	if s := g.stockHere(); g.books.Narrating() {
		g.books.Narrate("%s buys no %s at %v%s.", g.name(), g.Stocks[s].Name, g.price(s), why)
	}
	g.endTurn()
}
