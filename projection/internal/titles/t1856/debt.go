package t1856

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/view"
)

// debts has a president sell shares for interest or loans that their cash did not cover.
var debts = parts.Debts{
	Debtor: debtor,
	KeepsPresident: func(g *rail.Game, c *rail.Company) bool {
		// 18xx.games guards the presidency only against the first sale.
		return c == g.Operating() && (!g.House.Quirks || !stateOf(g).turn.soldForDebt)
	},
}

var debtStep = debts.Step().With(rail.On(planDebtSale), rail.On(planBankruptcy)).Offering(func(g *rail.Game, o *rail.Offers) {
	o.Add(&events.Bankrupt{Company: g.Operating().ID}, "give up: the debt cannot be cleared")
})

// debtor is the player whose cash is below zero, or NoSeat. 18xx.games looks
// only at the president of the operating company.
func debtor(g *rail.Game) events.Seat {
	for i := range g.Players {
		seat := events.Seat(i)
		if g.Cash(seat) < 0 && g.Round == view.OperatingRound && (!g.House.Quirks || seat == g.Operating().President) {
			return seat
		}
	}
	return events.NoSeat
}

func planDebtSale(g *rail.Game, by events.Seat, e *events.SellShares) (rail.Effect, rail.Refusal) {
	do, refused := debts.PlanSale(g, by, e)
	return rail.Then(do, refused, func() { stateOf(g).turn.soldForDebt = g.Cash(by) < 0 })
}

func planBankruptcy(g *rail.Game, by events.Seat, e *events.Bankrupt) (rail.Effect, rail.Refusal) {
	sell, refused := debts.PlanBankruptcy(g, by, e)
	return rail.Then(sell, refused, func() {
		if left := -g.Cash(by); left > 0 {
			g.Narrate("The bank writes off the last %v.", left)
			g.Pay(books.Bank, books.Of(by), left, "bankruptcy", nil)
		}
		g.EndNow(g.Player(by).String() + " went bankrupt")
	})
}
