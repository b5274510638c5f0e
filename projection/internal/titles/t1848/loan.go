package t1848

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
	"scrip/variants"
)

// The cells that a marker goes left for a loan.
const (
	voluntaryFall = 2
	forcedFall    = 3
)

const forcedLoan books.Reason = "forced loan"

var loanFirst = refusal.NewRule("loan-first", "A company that cannot pay for a compulsory train takes its voluntary loan before any forced one.")

// loanMoves let a company borrow at any point of its turn.
var loanMoves = &rail.Step{
	Handlers: []rail.Handler{rail.On(planLoan)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		if !g.InTurn() {
			return
		}
		c, outcome := g.Operating(), "the price falls two cells"
		if c.Cell.Column <= voluntaryFall {
			outcome = c.String() + " goes into receivership"
		}
		o.AddFor(c.President, &events.Loan{Company: c.ID}, "%v, and %s", g.Spec.BankOfEngland.LoanAmount, outcome)
	},
}

// lastChanceStep offers a loan to a company that is about to fail anyway.
var lastChanceStep = &rail.Step{
	Name: "last loan",
	Task: "take a last loan or pass",
	Pass: rail.Optional,
	Waits: func(g *rail.Game) bool {
		c := g.Operating()
		return len(c.Trains) == 0 && g.NextCell(c, c.Cell, rail.Withholds).In(variants.ClosesZone) && mayBorrow(g, c)
	},
}

func loansLeft(g *rail.Game) int { return g.Spec.BankOfEngland.Loans - stateOf(g).Lent }

// creditworthy reports whether a company could borrow, but for having done so this turn.
func creditworthy(g *rail.Game, c *rail.Company) bool {
	return c.Loans-stateOf(g).Forced[c.Index] < g.Spec.BankOfEngland.LoansPerCompany && loansLeft(g) > 0 && g.Happened(loansAllowed)
}

func mayBorrow(g *rail.Game, c *rail.Company) bool {
	return stateOf(g).borrowedIn != g.TurnCount && creditworthy(g, c)
}

func planLoan(g *rail.Game, by events.Seat, e *events.Loan) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	switch {
	case refused != nil:
		return nil, refused
	case !g.Happened(loansAllowed):
		return nil, g.Refuse(parts.NoLoan, "There are no voluntary loans in phase %s.", g.Phase().ID)
	case stateOf(g).borrowedIn == g.TurnCount:
		return nil, g.Refuse(parts.NoLoan, "%v has already borrowed in this turn.", c)
	case !creditworthy(g, c):
		return nil, g.Refuse(parts.NoLoan, "%v has %d loans, and the Bank of England has %d left.", c, c.Loans, loansLeft(g))
	}
	return func() {
		g.Op.Turn.Acted = true
		lend(g, c, "loan", voluntaryFall)
	}, nil
}

// lend pays out one loan, which lifts the Bank of England and drops the borrower.
func lend(g *rail.Game, c *rail.Company, kind books.Reason, fall int) {
	s, bank, amount := stateOf(g), bankOf(g), g.Spec.BankOfEngland.LoanAmount
	if kind == forcedLoan && g.Switches.On(forcedLoansCountApart) {
		s.Forced[c.Index]++
	}
	s.Lent, s.borrowedIn = s.Lent+1, g.TurnCount
	parts.Lend(g, c, bank.Account, amount, kind)
	liftBank(g)
	g.MoveMarker(c, borrows, fall)
}

// borrows moves a marker as withholding does.
const borrows rail.Cause = "takes_a_loan"

func liftBank(g *rail.Game) {
	bank := bankOf(g)
	if next := g.Chart.At(variants.Cell{bank.Cell.Row, bank.Cell.Column + 1}); next != nil {
		g.NarratePrice(bank, next, "each loan moves it 1 column right")
		g.PlaceMarker(bank, next)
		if next.In(variants.EndsGameZone) {
			g.EndAfterSet("the Bank of England reached " + g.Books().Currency().Format(next.Price))
		}
	}
}

// countLoans books the loans of a start position, whose cash is already counted.
func countLoans(g *rail.Game, p *variants.RailStart) error {
	s := stateOf(g)
	for _, given := range p.Charters {
		if given.Loans > loansLeft(g) {
			return &variants.Error{Key: "start.companies", Problem: "they have more loans than the Bank of England gives"}
		}
		g.Company(given.ID).Loans, s.Lent = given.Loans, s.Lent+given.Loans
		for range given.Loans {
			g.Pay(bankOf(g).Account, books.Box, g.Spec.BankOfEngland.LoanAmount, "start position", nil)
			liftBank(g)
		}
	}
	return nil
}

// borrowForTrain meets what a company lacks for a compulsory train with loans.
// Its president never pays.
func borrowForTrain(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) {
	c := p.Buyer
	// 18xx.games also lends for the train of another president's company.
	lendable := p.Seller == nil || g.House.Quirks && p.Seller.President != c.President
	switch {
	case p.Price <= g.Treasury(c):
		return nil, nil
	case !g.MustBuy(c) || p.Train.Extra || !lendable:
		return nil, parts.CannotPay(g, p)
	case mayBorrow(g, c):
		return nil, g.Refuse(loanFirst, "%v has %v of the %v, and has to take its voluntary loan first.", c, g.Treasury(c), p.Price).Try("loan")
	}
	return func() {
		for c.Floated && g.Treasury(c) < p.Price {
			switch {
			case loansLeft(g) == 0:
				g.Narrate("The Bank of England has no loan left for %v.", c)
				fail(g, c)
			case stateOf(g).borrowedIn != g.TurnCount && g.Switches.On(variants.FirstForcedLoanTwo):
				lend(g, c, forcedLoan, voluntaryFall)
			default:
				lend(g, c, forcedLoan, forcedFall)
			}
		}
	}, nil
}
