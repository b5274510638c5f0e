package parts

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// PrivateTrade lets a player use a stock turn's purchase on another player's private.
type PrivateTrade struct {
	// FromRound is the first stock round that allows it.
	FromRound int
}

// Step is the trade as one of Rules.StockMoves.
func (t PrivateTrade) Step() *rail.Step {
	return &rail.Step{Waits: t.waits, Handlers: []rail.Handler{rail.On(t.plan)}, Offer: offerTrades}
}

func (t PrivateTrade) open(g *rail.Game) bool {
	return g.Number >= t.FromRound && g.Phase().PlayersTradePrivates
}

func (t PrivateTrade) waits(g *rail.Game) bool {
	by := g.Stock.Seat
	if !t.open(g) || g.Stock.Turn.Purchases > 0 || g.Cash(by) < 1 {
		return false
	}
	for i := range g.Privates {
		if p := &g.Privates[i]; ForSale(g, p) && g.PlayerOwning(p) != by {
			return true
		}
	}
	return false
}

func offerTrades(g *rail.Game, o *rail.Offers) {
	by := g.Stock.Seat
	for i := range g.Privates {
		if p := &g.Privates[i]; ForSale(g, p) {
			o.AddRange(by, &events.BuyPrivate{Private: p.ID, Price: 1}, 1, g.Cash(by), "from %s", g.Name(p.Owner))
		}
	}
}

func (t PrivateTrade) plan(g *rail.Game, by events.Seat, e *events.BuyPrivate) (rail.Effect, rail.Refusal) {
	p, buyer := g.Private(e.Private), g.Player(by)
	switch {
	case e.Company != "":
		return nil, nil
	case !t.open(g):
		return nil, g.Refuse(NotForSale, "Players cannot trade privates in stock round %d, phase %s.", g.Number, g.Phase().ID)
	case p == nil || !ForSale(g, p) || g.PlayerOwning(p) == by:
		return nil, g.Refuse(NotForSale, "No other player has a private %s that can be sold.", e.Private)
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
		sellPrivate(g, p, books.Of(by), e.Price)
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
		return nil, g.Refuse(NotForSale, "Under site_quirks %v cannot be traded while a player holds the share that came with it.", p)
	}
	return func() {
		g.Narrate("%v gets %d%% of %v from the pool with it.", g.Player(buyer), cert.Percent, c)
		g.Deliver(buyer, c, cert, books.Reason("comes with "+p.ID))
	}, nil
}
