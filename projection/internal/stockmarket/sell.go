package stockmarket

import (
	"scrip/events"
	"scrip/projection/internal/books"
)

func (g *Game) maySell() bool { return g.stage == throwing || g.stage == buying || g.stage == owing }

// salePrice is the current price before the throw, and the lowest after it.
func (g *Game) salePrice(s books.Stock) events.Money {
	if g.thrown {
		return g.Stocks[s].Lowest
	}
	return g.price(s)
}

func (g *Game) sell(e *events.Sell) error {
	if !g.maySell() {
		return g.notNow("sell")
	}
	s, err := g.findStock(e.Stock)
	if err != nil {
		return err
	}
	switch held := g.held(s); {
	case held == 0:
		return g.refuse(notHeld, "%s holds no %s.", g.name(), g.Stocks[s].Name).Try("holdings")
	case e.Shares < 1:
		return g.refuse(badCount, "%s cannot sell %d shares: a sale is of 1 or more.", g.name(), e.Shares).Try(g.sale(s, 1).Words())
	case e.Shares > held:
		return g.refuse(notHeld, "%s cannot sell %d %s, and holds only %d.", g.name(), e.Shares, g.Stocks[s].Name, held).
			Try(g.sale(s, held).Words())
	}
	g.sellToBank(s, e.Shares, "sale")
	return nil
}

// outOfTurn is the game as a player sees it who sells on another's turn: as after
// their own throw, when shares fetch their lowest price. It shares the game's books.
func (g *Game) outOfTurn(seat events.Seat) *Game {
	late := *g
	late.turn, late.stage, late.thrown, late.fee = seat, throwing, true, 0
	return &late
}

func (g *Game) sale(s books.Stock, shares events.Shares) *events.Sell {
	return &events.Sell{Stock: g.Stocks[s].ID, Shares: shares}
}

func (g *Game) sellToBank(s books.Stock, shares events.Shares, why books.Reason) {
	price := g.salePrice(s)
	g.books.Give(g.account(), books.Bank, s, shares, why)
	if g.books.Narrating() {
		g.books.Because("%d × %s", shares, g.aboutSalePrice(s))
	}
	g.books.Pay(books.Bank, g.account(), times(shares, price), why, s)
	if g.books.Narrating() {
		g.books.Narrate("%s sells %d %s at %s for %v, and has %v.",
			g.name(), shares, g.Stocks[s].Name, g.aboutSalePrice(s), times(shares, price), g.cash())
	}
}

func (g *Game) aboutSalePrice(s books.Stock) string {
	if g.thrown {
		return g.sprintf("%v (its lowest price)", g.salePrice(s))
	}
	return g.sprintf("%v", g.salePrice(s))
}

// toRaise is how many of the mover's shares of a stock must go to bring in a
// sum, or all of them if they will not.
func (g *Game) toRaise(s books.Stock, sum events.Money) events.Shares {
	price := g.salePrice(s)
	return min(g.held(s), events.Shares((max(sum, 0)+price-1)/price))
}
