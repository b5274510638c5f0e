package rail

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/view"
)

// DividendStep pays out or withholds what the trains earned.
var DividendStep = &Step{
	Name:  "dividend",
	Task:  "pay out or withhold",
	Waits: func(g *Game) bool { return g.Op.Turn.Revenue > 0 },
	Handlers: []Handler{
		On(func(g *Game, by events.Seat, e *events.Payout) (Effect, Refusal) {
			c, refused := g.Acting(by, e.Company)
			return Then(func() { g.payOutRun(c) }, refused, g.CloseStep)
		}),
		On(func(g *Game, by events.Seat, e *events.Withhold) (Effect, Refusal) {
			c, refused := g.Acting(by, e.Company)
			return Then(func() { g.Withhold(c) }, refused, g.CloseStep)
		}),
	},
	Offer: func(g *Game, o *Offers) {
		c, revenue := g.Operating(), g.Op.Turn.Revenue
		o.Add(&events.Payout{Company: c.ID}, "pay %v to the shareholders", revenue)
		o.Add(&events.Withhold{Company: c.ID}, "keep %v in the treasury", revenue)
	},
	Skip: func(g *Game) { g.Withhold(g.Operating()) },
}

// NoteRun records what became of the turn's revenue, which it returns.
func (g *Game) NoteRun(c *Company, paidOut bool) events.Money {
	turn := &g.Op.Turn
	revenue := turn.Revenue
	c.LastRun = &view.LastRun{Revenue: revenue, PaidOut: paidOut, Routes: turn.routes}
	turn.Revenue = 0
	return revenue
}

func (g *Game) payOutRun(c *Company) {
	revenue := g.NoteRun(c, true)
	g.PayOut(c, revenue)
	if g.Rules.PayoutRises == nil || g.Rules.PayoutRises(c, revenue) {
		g.MoveMarker(c, PaysOut, 1)
	}
}

// PayOut pays each holder their part of an amount from the bank, rounded up.
func (g *Game) PayOut(c *Company, amount events.Money) {
	g.Narrate("%v pays out %v.", c, amount)
	pay := func(holder, payee books.Account) {
		due := (amount*events.Money(g.Held(holder, c)) + 99) / 100
		if due > 0 && g.books.Narrating() {
			g.Narrate("%s gets %v for %d%%.", g.Name(payee), due, g.Held(holder, c))
		}
		g.Pay(books.Bank, payee, due, "dividend", c)
	}
	for i := range g.Players {
		pay(books.Of(events.Seat(i)), books.Of(events.Seat(i)))
	}
	if holder, ok := g.Holder(c, g.Rules.PaysCompany); ok {
		pay(holder, c.Account)
	}
	if g.Rules.PaidOut != nil {
		g.Rules.PaidOut(g, c, amount)
	}
}

// Withhold keeps the turn's revenue, which may be nothing, in the treasury.
func (g *Game) Withhold(c *Company) {
	if revenue := g.NoteRun(c, false); revenue > 0 {
		g.Narrate("%v withholds %v.", c, revenue)
		g.Pay(books.Bank, c.Account, revenue, "revenue withheld", c)
	} else {
		g.Narrate("%v earns nothing.", c)
	}
	g.MoveMarker(c, Withholds, 1)
}
