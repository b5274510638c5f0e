package t1848

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// debts has a player who is below zero sell shares, as far as that changes no president.
func debts() parts.Debts {
	return parts.Debts{Debtor: debtor, KeepsPresident: func(*rail.Game, *rail.Company) bool { return true }}
}

var debtStep = debts().Step().With(rail.On(func(g *rail.Game, by events.Seat, e *events.SellShares) (rail.Effect, rail.Refusal) {
	sell, refused := debts().PlanSale(g, by, e)
	return rail.Then(func() { stateOf(g).flaws.soldAtEnd = stateOf(g).flaws.lastFailed }, refused, sell)
}))

// debtor is the player who has to sell now, or NoSeat. 18xx.games notices a debt
// late, allows one sale after the last turn, and asks nobody while one debtor
// can sell nothing.
func debtor(g *rail.Game) events.Seat {
	found := events.NoSeat
	if !atRest(g) {
		return found
	}
	for i := len(g.Players) - 1; i >= 0; i-- {
		switch seat := events.Seat(i); {
		case g.Cash(seat) >= 0:
		case g.House.Quirks && overlooksDebts(g):
			return events.NoSeat
		case debts().CanSell(g, seat):
			found = seat
		case g.House.Quirks:
			return events.NoSeat
		}
	}
	return found
}

// overlooksDebts reports whether 18xx.games has stopped looking for a debtor, or
// has yet to begin. It begins after the round's first move, once the steps that
// this lets go by are gone.
func overlooksDebts(g *rail.Game) bool {
	flaws, turn := &stateOf(g).flaws, &g.Op.Turn
	if flaws.soldAtEnd || g.TurnCount != flaws.firstTurn {
		return flaws.soldAtEnd || g.TurnCount < flaws.firstTurn
	}
	return !turn.Acted || g.InTurn() && turn.Step < len(g.Rules.Turn) && !g.Rules.Turn[turn.Step].Waits(g)
}
