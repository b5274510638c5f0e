package rail

import (
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
)

// NoHelp refuses a purchase that the president may not help to pay for.
var NoHelp = refusal.NewRule("no-help-from-president", "A president pays only towards a compulsory train: the bank's cheapest, unless the title allows another.")

// PresidentHelps is the usual Finance. The treasury pays; if it cannot pay for a
// compulsory train, the president makes up the price of the bank's cheapest.
func PresidentHelps(g *Game, p Purchase) (Effect, Refusal) {
	c := p.Buyer
	switch {
	case p.Seller != nil && g.Op.Turn.Sold != 0:
		return nil, g.Refuse(NoHelp, "%v has sold shares for a train, so %v has to buy it from the bank.", g.Player(c.President), c)
	case p.Price <= g.Treasury(c):
		return nil, nil
	case !g.MustBuy(c):
		return nil, g.CannotPay(p)
	case p.Seller != nil || p.TradeIn != nil || p.Price != g.CheapestTrain(c):
		return nil, g.Refuse(NoHelp, "%v has %v, and its president may help only with the bank's cheapest train, at %v.", c, g.Treasury(c), g.CheapestTrain(c))
	}
	return g.Contribution(p)
}

// CannotPay refuses a purchase that is more than the treasury holds.
func (g *Game) CannotPay(p Purchase) Refusal {
	return g.Refuse(game.TooLittle, "%v cannot pay %v for %s train: it has %v.", p.Buyer, p.Price, WithArticle(p.Train.Name), g.Treasury(p.Buyer))
}

// Contribution has the president pay exactly what the treasury lacks.
func (g *Game) Contribution(p Purchase) (Effect, Refusal) {
	c, president := p.Buyer, g.Player(p.Buyer.President)
	if short := g.shortfall(c, p.Price); short > 0 {
		return nil, g.Refuse(game.TooLittle, "%v and %v together are %v short of %v, which has to be raised first.", c, president, short, p.Price)
	}
	return func() {
		help := max(0, p.Price-g.Treasury(c))
		if help > 0 {
			g.Narrate("%v pays %v towards the train.", president, help)
		}
		g.Pay(books.Of(c.President), c.Account, help, "president's contribution", c)
	}, nil
}
