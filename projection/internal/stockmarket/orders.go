package stockmarket

import (
	"maps"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
)

// takeOrders checks the orders that come with a throw, and puts them in force.
func (g *Game) takeOrders(given *events.ThrowOrders) error {
	if err := g.checkOrders(given); err != nil {
		return err
	}
	if given.None() {
		g.mover().orders = nil
		g.books.Narrate("%s has no orders now.", g.name())
		return nil
	}
	orders := *given
	orders.Ceilings, orders.FeeSell = maps.Clone(given.Ceilings), slices.Clone(given.FeeSell)
	g.mover().orders = &orders
	if g.books.Narrating() {
		g.books.Narrate("%s's orders are now: %s", g.name(), g.briefOrders(&orders))
	}
	return nil
}

func (g *Game) checkOrders(o *events.ThrowOrders) error {
	switch {
	case !slices.Contains([]events.Answer{"", events.Yes, events.No, events.Ask}, o.Meeting):
		return g.refuse(badOrders, "The order for meetings is yes, no or ask, not %q.", o.Meeting).Try("roll --meeting yes")
	case o.Keep < 0:
		return g.refuse(badOrders, "The cash to keep cannot be %v.", o.Keep).Try("roll --keep 100")
	}
	for _, id := range slices.Sorted(maps.Keys(o.Ceilings)) {
		if _, err := g.findStock(id); err != nil {
			return err
		}
		if o.Ceilings[id] < 0 {
			return g.refuse(badOrders, "A price ceiling cannot be %v.", o.Ceilings[id]).Try("prices")
		}
	}
	for _, id := range o.FeeSell {
		if _, err := g.findStock(id); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) buyByOrder(o *events.ThrowOrders, s books.Stock) {
	ceiling, provided := o.Ceilings[g.Stocks[s].ID]
	switch shares := g.mostFor(g.cash() - o.Keep); {
	case !provided && o.AskBuy:
		// The purchase stays open.
	case g.price(s) <= ceiling && shares > 0:
		g.buyFromBank(s, shares, ", by order")
	default:
		g.decline(", by order")
	}
}

// payByOrder sells nothing unless the stocks named will meet the whole fee: a
// player who cannot pay may prefer to go broke, and that is never guessed.
func (g *Game) payByOrder(o *events.ThrowOrders) {
	var stocks []books.Stock
	raised := g.cash()
	for _, id := range o.FeeSell {
		for s := range g.stockCount() {
			if id == g.Stocks[s].ID && !slices.Contains(stocks, s) {
				stocks = append(stocks, s)
				raised += times(g.held(s), g.salePrice(s))
			}
		}
	}
	if raised < g.fee {
		g.books.Narrate("%s's orders raise only %v, so play waits.", g.name(), raised)
		return
	}
	for _, s := range stocks {
		if shares := g.toRaise(s, g.fee-g.cash()); shares > 0 {
			g.sellToBank(s, shares, "sale by order")
		}
	}
	g.settle()
}
