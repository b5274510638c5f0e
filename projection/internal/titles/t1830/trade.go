package t1830

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// privateTrade lets a player use the turn's purchase on another player's private.
var privateTrade = &rail.Step{
	Waits: func(g *rail.Game) bool {
		by := g.Stock.Seat
		if !tradeOpen(g) || g.Stock.Turn.Purchases > 0 || g.Cash(by) < 1 {
			return false
		}
		for i := range g.Privates {
			if p := &g.Privates[i]; g.ForSale(p) && g.PlayerOwning(p) != by {
				return true
			}
		}
		return false
	},
	Handlers: []rail.Handler{rail.On(planTrade)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		by := g.Stock.Seat
		for i := range g.Privates {
			p := &g.Privates[i]
			o.AddRange(by, &events.BuyPrivate{Private: p.ID, Price: 1}, 1, g.Cash(by), "from %s", g.Name(p.Owner))
		}
	},
}

func tradeOpen(g *rail.Game) bool { return g.Number > 1 && g.Phase().PlayersTradePrivates }

func planTrade(g *rail.Game, by events.Seat, e *events.BuyPrivate) (rail.Effect, rail.Refusal) {
	p, buyer := g.Private(e.Private), g.Player(by)
	switch {
	case e.Company != "":
		return nil, nil
	case !tradeOpen(g):
		return nil, g.Refuse(rail.NotForSale, "Players cannot trade privates in stock round %d, phase %s.", g.Number, g.Phase().ID)
	case p == nil || !g.ForSale(p) || g.PlayerOwning(p) == by:
		return nil, g.Refuse(rail.NotForSale, "No other player has a private %s that can be sold.", e.Private)
	case g.Stock.Turn.Purchases > 0:
		return nil, g.Refuse(rail.OnePurchase, "%v has already made this turn's purchase.", buyer)
	case e.Price < 1:
		return nil, g.Refuse(rail.BadPrice, "A private costs at least %v.", events.Money(1))
	case e.Price > g.Cash(by):
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for %v, having %v.", buyer, e.Price, p, g.Cash(by))
	}
	if refused := g.CheckLimits(by); refused != nil {
		return nil, refused
	}
	again, refused := shareAgain(g, p, by)
	return rail.Then(func() {
		g.CountPurchase(nil)
		g.SellPrivate(p, books.Of(by), e.Price)
	}, refused, again)
}

// shareAgain is a flaw of 18xx.games, which hands the share that came with a
// private to each new owner, and fails if a player holds that very certificate.
func shareAgain(g *rail.Game, p *rail.Private, buyer events.Seat) (rail.Effect, rail.Refusal) {
	power := p.Power(variants.ComesWithShare)
	if !g.House.Quirks || power == nil {
		return func() {}, nil
	}
	c := g.Company(p.Company)
	cert := &c.Certs[power.Certificate]
	if cert.Holder != g.Pool() {
		return nil, g.Refuse(rail.NotForSale, "Under site_quirks %v cannot be traded while a player holds the share that came with it.", p)
	}
	return func() {
		g.Narrate("%v gets %d%% of %v from the pool with it.", g.Player(buyer), cert.Percent, c)
		g.Deliver(buyer, c, cert, books.Reason("comes with "+p.ID))
	}, nil
}
