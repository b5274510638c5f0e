package t1880

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
)

var inDebt = refusal.NewRule("in-debt", "A player in debt may neither buy shares nor start a company, and has to repay if there is nothing else to do with the turn.")

// maxDebt stops the interest on a debt, so that no sum overflows in a game that drags on.
const maxDebt events.Money = 1 << 40

func addDebts(r *rail.Rules) {
	trading := r.Stock
	step := trading.With(barDebtors, rail.On(planRepay)).
		WaitingIf(func(g *rail.Game) bool { return repayable(g, g.Stock.Seat) > 0 || trading.Waits(g) }).
		Offering(func(g *rail.Game, o *rail.Offers) {
			by := g.Stock.Seat
			o.Add(&events.Repay{}, "%v of a debt of %v", repayable(g, by), stateOf(g).Debts[by])
		})
	step.ExactTask = func(g *rail.Game) string {
		if repayable(g, g.Stock.Seat) > 0 && !mustRepay(g) {
			return "repay a debt, sell or pass"
		} else if mustRepay(g) {
			return "repay a debt"
		}
		return trading.ExactTask(g)
	}
	step.Pass = func(g *rail.Game) (rail.Effect, rail.Refusal) {
		if mustRepay(g) {
			return nil, g.Refuse(inDebt, "%v can neither buy nor sell, and so has to repay.", g.Player(g.Stock.Seat))
		}
		return trading.Pass(g)
	}
	r.Stock = step
	r.On.StockRoundEnding.Add(chargeInterest)
	r.Adjust.Worth.Add(func(g *rail.Game, seat events.Seat, usual events.Money) events.Money {
		return usual - stateOf(g).Debts[seat]
	})
}

func repayable(g *rail.Game, seat events.Seat) events.Money {
	return min(stateOf(g).Debts[seat], g.Cash(seat))
}

// mustRepay reports whether the player to move could do nothing else, even without the debt.
func mustRepay(g *rail.Game) bool {
	defer g.Quietly()()
	return repayable(g, g.Stock.Seat) > 0 && !rail.StockStep.Waits(g)
}

// barDebtors refuses a purchase by a player in debt. 18xx.games lets them start a company.
func barDebtors(g *rail.Game, by events.Seat, e events.Event) (rail.Effect, rail.Refusal) {
	_, buys := e.(*events.BuyShare)
	_, starts := e.(*events.Par)
	if debt := stateOf(g).Debts[by]; debt > 0 && (buys || starts && !g.House.Quirks) {
		return nil, g.Refuse(inDebt, "%v owes the bank %v, and can buy nothing until that is repaid.", g.Player(by), debt)
	}
	return nil, nil
}

func planRepay(g *rail.Game, by events.Seat, e *events.Repay) (rail.Effect, rail.Refusal) {
	debt, amount := &stateOf(g).Debts[by], repayable(g, by)
	switch {
	case e.Company != "":
		return nil, nil
	case *debt == 0:
		return nil, g.Refuse(game.NotNow, "%v has no debt to repay.", g.Player(by))
	case amount == 0:
		return nil, g.Refuse(game.TooLittle, "%v has no cash to repay a debt with.", g.Player(by))
	}
	return func() {
		g.Narrate("%v repays %v of a debt of %v.", g.Player(by), amount, *debt)
		g.Because("the lesser of a debt of %v and cash of %v: %v", *debt, g.Cash(by), amount)
		g.Pay(books.Of(by), books.Bank, amount, "debt repaid", nil)
		*debt -= amount
		g.Stock.Turn.Active = true
	}, nil
}

// withInterest is an amount and the interest on it, rounded up.
func withInterest(g *rail.Game, amount events.Money) events.Money {
	amount = min(amount, maxDebt)
	return amount + (amount*tablesOf(g).course.Interest+99)/100
}

// lend gives a company's president what they lack for its train.
func lend(g *rail.Game, c *rail.Company, amount events.Money) {
	debt := &stateOf(g).Debts[c.President]
	*debt += withInterest(g, amount)
	g.Narrate("The bank lends %v %v, and with interest the debt is %v.", g.Player(c.President), amount, *debt)
	g.Because("%v has %v and %v has %v, which leaves them short of the train by %v", c, g.Treasury(c), g.Player(c.President), g.Cash(c.President), amount)
	g.Pay(books.Bank, books.Of(c.President), amount, "loan", c)
}

func chargeInterest(g *rail.Game) {
	for i := range g.Players {
		if debt := &stateOf(g).Debts[i]; *debt > 0 {
			grown := withInterest(g, *debt)
			g.Narrate("%v's debt grows from %v to %v.", &g.Players[i], *debt, grown)
			*debt = grown
		}
	}
}
