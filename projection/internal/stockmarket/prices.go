package stockmarket

import (
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
)

func (g *Game) stockCount() books.Stock { return books.Stock(len(g.Stocks)) }

func (g *Game) price(s books.Stock) events.Money { return g.Stocks[s].Prices[g.row] }

func (g *Game) findStock(id events.Stock) (books.Stock, error) {
	for s := range g.Stocks {
		if g.Stocks[s].ID == id {
			return books.Stock(s), nil
		}
	}
	return books.NoStock, g.refuse(game.UnknownName, "There is no stock %q; there are %s.", id, prose.List(g.StockIDs(), "and")).Try("prices")
}

// worth is cash and all shares at current prices.
func (g *Game) worth(seat events.Seat) events.Money {
	account := books.Of(seat)
	sum := g.books.Cash(account)
	for s, held := range g.books.Holdings(account) {
		sum += times(held, g.price(s))
	}
	return sum
}

// raisable is the mover's cash and all shares at lowest prices.
func (g *Game) raisable() events.Money {
	sum := g.cash()
	for s, held := range g.books.Holdings(g.account()) {
		sum += times(held, g.Stocks[s].Lowest)
	}
	return sum
}

// sharesHeld counts the mover's shares of all stocks together.
func (g *Game) sharesHeld() (sum events.Shares) {
	for _, held := range g.books.Holdings(g.account()) {
		sum += held
	}
	return sum
}

// times cannot overflow for shares that somebody holds or can pay for: the
// ceiling on worth sees to that.
func times(shares events.Shares, each events.Money) events.Money { return events.Money(shares) * each }

// moveIndicator moves it up by rows. It bounces off either end, by the rows that
// are left over.
func (g *Game) moveIndicator(rows int) {
	if rows == 0 {
		return
	}
	to, top := g.row+rows, g.TopRow()
	g.lastRow, g.row = g.row, to
	if to > top {
		g.row = 2*top - to
	} else if to < 0 {
		g.row = -to
	}
	if !g.books.Narrating() {
		return
	}
	way, bounce := "up", ""
	if rows < 0 {
		way, rows = "down", -rows
	}
	if g.row != to {
		bounce = ", turning round at the end"
	}
	g.books.Narrate("The indicator moves %s %d%s, from row %d to row %d.", way, rows, bounce, g.lastRow, g.row)
	g.books.Changed(g.sprintf("Every price, from row %d to row %d", g.lastRow, g.row),
		"square %d moves the indicator %s %d%s", g.mover().spot.ring, way, rows, bounce)
}
