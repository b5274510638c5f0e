package rail

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/view"
)

// NoteRun records what became of the turn's revenue, which it returns.
func (g *Game) NoteRun(c *Company, paidOut bool) events.Money {
	turn := &g.Op.Turn
	revenue := turn.Revenue
	c.LastRun = &view.LastRun{Revenue: revenue, PaidOut: paidOut, Routes: turn.routes}
	turn.Revenue = 0
	return revenue
}

// PayOut pays each holder their part of an amount from the bank, rounded up.
func (g *Game) PayOut(c *Company, amount events.Money) {
	g.Narrate("%v pays out %v.", c, amount)
	pay := func(holder, payee books.Account) {
		part := adjustFor(g, g.Rules.Adjust.Earning, c, holder, g.Held(holder, c))
		due := (amount*events.Money(part) + 99) / 100
		if part < g.Held(holder, c) {
			g.Narrate("%d%% of the %d%% that %s holds gets nothing this time.", g.Held(holder, c)-part, g.Held(holder, c), holderName(g, holder))
		}
		if due > 0 && g.books.Narrating() {
			g.Narrate("%s gets %v for %d%%.", g.Name(payee), due, part)
			rounded := ""
			if due*100 != amount*events.Money(part) {
				rounded = ", rounded up"
			}
			g.Because("%s holds %d%% of a %v payout%s: %v", holderName(g, holder), part, amount, rounded, due)
		}
		g.Pay(books.Bank, payee, due, "dividend", c)
	}
	for i := range g.Players {
		pay(books.Of(events.Seat(i)), books.Of(events.Seat(i)))
	}
	if holder, ok := g.Holder(c, g.Rules.PaysCompany); ok {
		pay(holder, c.Account)
	}
	for _, listen := range g.Rules.On.PaidOut {
		listen(g, c, amount)
	}
}

func holderName(g *Game, holder books.Account) string {
	if holder == g.Pool() || holder == g.IPO() {
		return "the " + events.Place(g.Name(holder)).Label()
	}
	return g.Name(holder)
}

// Withhold keeps the turn's revenue, which may be nothing, in the treasury.
func (g *Game) Withhold(c *Company) {
	if revenue := g.NoteRun(c, false); revenue > 0 {
		g.Narrate("%v withholds %v.", c, revenue)
		g.Because("%v keeps all that its trains earned: %v", c, revenue)
		g.Pay(books.Bank, c.Account, revenue, "revenue withheld", c)
	} else {
		g.Narrate("%v earns nothing.", c)
	}
	g.MoveMarker(c, Withholds, 1)
}
