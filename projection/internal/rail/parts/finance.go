package parts

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
)

// NoHelp refuses a purchase that the president may not help to pay for.
var NoHelp = refusal.NewRule("no-help-from-president", "A president pays only towards a compulsory train: the bank's cheapest, unless the title allows another.")

// PresidentHelps is the usual Finance. The treasury pays; if it cannot pay for a
// compulsory train, the president makes up the price of the bank's cheapest.
func PresidentHelps(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) {
	c := p.Buyer
	switch {
	case p.Seller != nil && g.Op.Turn.Sold != 0:
		return nil, g.Refuse(NoHelp, "%v has sold shares for a train, so %v has to buy it from the bank.", g.Player(c.President), c)
	case p.Price <= g.Treasury(c):
		return nil, nil
	case !g.MustBuy(c):
		return nil, CannotPay(g, p)
	case p.Seller != nil || p.TradeIn != nil || p.Price != g.CheapestTrain(c):
		return nil, g.Refuse(NoHelp, "%v has %v, and its president may help only with the bank's cheapest train, at %v.", c, g.Treasury(c), g.CheapestTrain(c))
	}
	return Contribution(g, p)
}

// CannotPay refuses a purchase that is more than the treasury holds.
func CannotPay(g *rail.Game, p rail.Purchase) rail.Refusal {
	return g.Refuse(game.TooLittle, "%v cannot pay %v for %s train: it has %v.", p.Buyer, p.Price, rail.WithArticle(p.Train.Name), g.Treasury(p.Buyer))
}

// AbovePrinted refuses a president's help with a train that costs more than its printed price.
func AbovePrinted(g *rail.Game, p rail.Purchase) rail.Refusal {
	return g.Refuse(NoHelp, "With its president's help, %v may pay at most the printed %v for %s train.", p.Buyer, p.Train.Price, rail.WithArticle(p.Train.Name))
}

// Shortfall is what a company and its president together lack of a price.
func Shortfall(g *rail.Game, c *rail.Company, price events.Money) events.Money {
	return price - g.Treasury(c) - g.Cash(c.President)
}

// Contribution checks that the president can pay what the treasury lacks, and has them pay exactly that.
func Contribution(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) {
	c, president := p.Buyer, g.Player(p.Buyer.President)
	if short := Shortfall(g, c, p.Price); short > 0 {
		return nil, g.Refuse(game.TooLittle, "%v and %v together are %v short of %v, which has to be raised first.", c, president, short, p.Price)
	}
	return func() { Contribute(g, p) }, nil
}

// Contribute is the effect of a Contribution.
func Contribute(g *rail.Game, p rail.Purchase) {
	c := p.Buyer
	help := max(0, p.Price-g.Treasury(c))
	if help > 0 {
		g.Narrate("%v pays %v towards the train.", g.Player(c.President), help)
		g.Because("the train costs %v, and %v has %v: %v", p.Price, c, g.Treasury(c), help)
	}
	g.Pay(books.Of(c.President), c.Account, help, "president's contribution", c)
}

// PresidentHelpsWithDeals lets a president help with another company's train too, up to
// its printed price. Shares sold for it have to have been needed.
func PresidentHelpsWithDeals(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) {
	c, turn := p.Buyer, &g.Op.Turn
	if p.Seller == nil {
		return PresidentHelps(g, p)
	}
	cash := g.Treasury(c)
	switch least := cash + g.Cash(c.President) - turn.SalePrice + 1; {
	case p.Price > cash && !g.MustBuy(c):
		return nil, CannotPay(g, p)
	case p.Price > cash && p.Price > p.Train.Price:
		return nil, AbovePrinted(g, p)
	case turn.Sold != 0 && cash < p.Train.Price && p.Price < least:
		return nil, g.Refuse(rail.NeedlessSale, "%v has sold shares for this train, so it has to cost at least %v.", g.Player(c.President), least)
	}
	return Contribution(g, p)
}
