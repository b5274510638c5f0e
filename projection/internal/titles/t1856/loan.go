package t1856

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
	"scrip/variants"
)

var loansFirst = refusal.NewRule("loans-step-first", "A company buys no private or right while its loans step waits.")

const loanStepName rail.StepName = "loans"

// lending reports whether the bank still gives loans.
func lending(g *rail.Game) bool { return !g.Reached(stateOf(g).loansUntil) }

// loanLimit is the number of a company's shares that players hold.
func loanLimit(g *rail.Game, c *rail.Company) int {
	var held events.Percent
	for i := range g.Players {
		held += g.Holding(events.Seat(i), c)
	}
	return int(held / c.Share)
}

// mayBorrow checks a loan for the operating company, whatever step it is at.
func mayBorrow(g *rail.Game, c *rail.Company) rail.Refusal {
	switch turn := &stateOf(g).turn; {
	case !lending(g) || isNational(g, c):
		return g.Refuse(parts.NoLoan, "The bank gives %v no loans in phase %s.", c, g.Phase().ID)
	case turn.borrowed || turn.repaid:
		return g.Refuse(parts.NoLoan, "%v has already taken or repaid a loan in this turn.", c)
	case c.Loans >= loanLimit(g, c):
		return g.Refuse(parts.NoLoan, "%v has %d loans, and players hold %d shares of it.", c, c.Loans, loanLimit(g, c))
	}
	return nil
}

// loanProceeds is what a loan brings now. Once the turn's interest has been
// collected, its own is taken off at once.
func loanProceeds(g *rail.Game) events.Money {
	s := stateOf(g)
	if s.turn.interestPaid {
		return s.loans.Amount - s.loans.Interest
	}
	return s.loans.Amount
}

// withLoan is the operating company's cash, and what a loan would add if it may take one.
func withLoan(g *rail.Game, c *rail.Company) events.Money {
	if mayBorrow(g, c) != nil {
		return g.Treasury(c)
	}
	return g.Treasury(c) + loanProceeds(g)
}

// loanMoves let a company borrow at any point of its turn, and pay interest that is late.
var loanMoves = &rail.Step{
	Handlers: []rail.Handler{rail.On(planLoan), rail.On(planEarlyRepay), rail.On(planInterest)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		if c := g.Operating(); g.InTurn() {
			o.AddFor(c.President, &events.Loan{Company: c.ID}, "get %v, and pay %v a turn for it", loanProceeds(g), stateOf(g).loans.Interest)
			o.AddFor(c.President, &events.Interest{Company: c.ID}, "pay it now, and not after the next move")
		}
	},
}

func planLoan(g *rail.Game, by events.Seat, e *events.Loan) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	if g.Past(loanStepName) {
		return nil, g.Refuse(parts.NoLoan, "The loans step of %v is over.", c)
	}
	if refused := mayBorrow(g, c); refused != nil {
		return nil, refused
	}
	return func() {
		s := stateOf(g)
		s.turn.borrowed = true
		parts.Lend(g, c, books.Bank, s.loans.Amount, s.loans.Kind)
		if s.turn.interestPaid {
			g.Narrate("%v pays this turn's interest of %v on it at once.", c, s.loans.Interest)
			g.Because("the loan was taken after this turn's interest had been collected: %v", s.loans.Interest)
			g.Pay(c.Account, books.Bank, s.loans.Interest, "interest", c)
		}
	}, nil
}

// planEarlyRepay refuses a repayment at any step but the one for it.
func planEarlyRepay(g *rail.Game, by events.Seat, e *events.Repay) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	return nil, g.Refuse(parts.NoRepayment, "%v can repay loans only in its loans step, straight after its trains step.", c)
}

// loanStep is the last chance to borrow, and the only one to repay.
var loanStep = &rail.Step{
	Name: loanStepName,
	Task: "take or repay loans, or pass",
	Waits: func(g *rail.Game) bool {
		c := g.Operating()
		return mayBorrow(g, c) == nil || c.Loans > 0 && g.Treasury(c) >= stateOf(g).loans.Amount || c.Loans > loanLimit(g, c)
	},
	Handlers: []rail.Handler{rail.On(planRepay)},
	Pass:     rail.Optional,
	Offer: func(g *rail.Game, o *rail.Offers) {
		if o.Add(&events.Repay{Company: g.Operating().ID}, "one of %s", prose.Count(g.Operating().Loans, "loan")) {
			o.Costs(stateOf(g).loans.Amount)
		}
	},
}

func planRepay(g *rail.Game, by events.Seat, e *events.Repay) (rail.Effect, rail.Refusal) {
	do, refused := stateOf(g).loans.PlanRepay(g, by, e)
	return rail.Then(do, refused, func() { stateOf(g).turn.repaid = true })
}

// repayExcess brings a company's loans down to its shares in players' hands.
func repayExcess(g *rail.Game, c *rail.Company) {
	if limit := loanLimit(g, c); c.Loans > limit {
		g.Narrate("%v has more loans than the %d shares that players hold.", c, limit)
		stateOf(g).turn.repaid = true
		stateOf(g).loans.Repay(g, c, c.Loans-limit)
	}
}

// lastStep waits for a private that a loan would pay for, and for the port token.
var lastStep = parts.PrivatesOrPowerStep(variants.PortBonus).WaitingIf(func(g *rail.Game) bool {
	c := g.Operating()
	return g.OwnPower(c, variants.PortBonus) != nil || g.Phase().CompaniesBuyPrivates && slices.ContainsFunc(g.Privates, func(p rail.Private) bool {
		return parts.ForSale(g, &p) && p.Spec.CompanyPays[0] <= withLoan(g, c)
	})
})

// notInLoanStep refuses a purchase while the loans step waits.
func notInLoanStep(g *rail.Game) rail.Refusal {
	if g.Waiting().Name == loanStepName {
		return g.Refuse(loansFirst, "%v has to take or repay loans, or pass, before it buys that.", g.Operating())
	}
	return nil
}

var privateMoves = parts.BuyPrivateMoves.With(rail.On(func(g *rail.Game, _ events.Seat, _ *events.BuyPrivate) (rail.Effect, rail.Refusal) {
	return nil, notInLoanStep(g)
}))
