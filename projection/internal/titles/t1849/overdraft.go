package t1849

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// overdraft is how far interest has taken the operating company's treasury below zero.
func overdraft(g *rail.Game) events.Money { return max(0, -g.Treasury(g.Operating())) }

// overdrafts has the president sell shares for it, as for a train.
var overdrafts = parts.Debts{
	Debtor: func(g *rail.Game) events.Seat {
		if g.InTurn() && overdraft(g) > 0 {
			return g.Operating().President
		}
		return events.NoSeat
	},
	Lacks:          func(g *rail.Game, seat events.Seat) events.Money { return overdraft(g) - g.Cash(seat) },
	KeepsPresident: func(g *rail.Game, c *rail.Company) bool { return c == g.Operating() },
}

// overdraftStep waits until the president has made the treasury good, or is bankrupt.
func overdraftStep() *rail.Step {
	step := overdrafts.Step().With(rail.On(planCover), rail.On(planUncovered)).Offering(func(g *rail.Game, o *rail.Offers) {
		c := g.Operating()
		if o.Add(&events.Interest{Company: c.ID}, "pay what %v lacks of it", c) {
			o.Costs(overdraft(g))
		}
		o.Add(&events.Bankrupt{Company: c.ID}, "give up: the interest cannot be paid")
	})
	step.Actor, step.Task = nil, "have its president pay the rest of its interest"
	step.ExactTask = func(g *rail.Game) string {
		return g.Books().Currency().Sprintf("have its president pay the last %v of its interest", overdraft(g))
	}
	return step
}

func planCover(g *rail.Game, by events.Seat, e *events.Interest) (rail.Effect, rail.Refusal) {
	c, p, due := g.Operating(), g.Player(by), overdraft(g)
	switch {
	case e.Company != c.ID:
		return nil, nil
	case due > g.Cash(by):
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for %v, having %v, and has to sell shares first.", p, due, c, g.Cash(by))
	}
	return func() {
		g.Narrate("%v pays %v towards the interest of %v.", p, due, c)
		g.Because("interest has left %v with %v less than nothing", c, due)
		g.Pay(books.Of(by), c.Account, due, "president's contribution", c)
	}, nil
}

func planUncovered(g *rail.Game, by events.Seat, e *events.Bankrupt) (rail.Effect, rail.Refusal) {
	sell, refused := overdrafts.PlanBankruptcy(g, by, e)
	return rail.Then(sell, refused, func() { bankrupt(g, g.Operating(), by) })
}

// writeOff has the bank bear the overdraft of a company that closes.
func writeOff(g *rail.Game, c *rail.Company) {
	if owed := -g.Treasury(c); owed > 0 {
		g.Narrate("The bank writes off the %v that %v owes.", owed, c)
		g.Pay(books.Bank, c.Account, owed, "interest written off", c)
	}
}
