package t1880

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
)

// cashOffer is what a private closes for in this phase, and whether a later phase has an offer too.
func cashOffer(g *rail.Game, p *rail.Private) (amount events.Money, later bool) {
	for _, power := range p.Spec.Powers {
		if power.Type == cashIn && power.Phase == g.Phase().ID {
			amount = power.Amount
		}
		later = later || power.Type == cashIn && !g.Reached(power.Phase)
	}
	return amount, later
}

func offerCash(g *rail.Game) {
	p, _ := ownedWith(g, cashIn)
	if p == nil || g.Round != view.StockRound {
		return
	}
	if amount, later := cashOffer(g, p); amount > 0 && later {
		stateOf(g).offerCash = true
	} else if amount > 0 {
		takeCash(g, p)
	}
}

func takeCash(g *rail.Game, p *rail.Private) {
	amount, _ := cashOffer(g, p)
	g.Narrate("%s gets %v for %v.", g.Name(p.Owner), amount, p)
	g.Because("in phase %s, %v closes for %v", g.Phase().ID, p, amount)
	g.Pay(books.Bank, p.Owner, amount, books.Reason("closing of "+p.ID), nil)
	g.ClosePrivate(p)
	stateOf(g).offerCash = false
}

var cashInStep = &rail.Step{
	Name: "cash-in", Task: "close for cash or pass", PassMeans: "keep it, for a later offer", Exclusive: true,
	Waits: func(g *rail.Game) bool { return stateOf(g).offerCash },
	Actor: func(g *rail.Game) rail.Actor { return ownerOf(g, cashIn) },
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Use) (rail.Effect, rail.Refusal) {
		if p, _ := ownedWith(g, cashIn); *e == (events.Use{Private: p.ID}) {
			return func() { takeCash(g, p) }, nil
		}
		return nil, nil
	})},
	Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) { return func() { stateOf(g).offerCash = false }, nil },
	Offer: func(g *rail.Game, o *rail.Offers) {
		p, _ := ownedWith(g, cashIn)
		amount, _ := cashOffer(g, p)
		o.Add(&events.Use{Private: p.ID}, "close it for %v", amount)
	},
}
