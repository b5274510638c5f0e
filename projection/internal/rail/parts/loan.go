package parts

import (
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
)

// The rules on a company's loans.
var (
	NoLoan      = refusal.NewRule("no-loan", "A company takes at most one loan a turn, in the phases and steps in which its title lends, and only up to its limit.")
	NoRepayment = refusal.NewRule("cannot-repay", "A company repays only a loan that it has, in the step that its title has for that.")
)

// Lend pays a company one more loan. The kind is what the title calls it.
func Lend(g *rail.Game, c *rail.Company, lender books.Account, amount events.Money, kind books.Reason) {
	c.Loans++
	g.Narrate("%v takes a %s of %v.", c, kind, amount)
	g.Pay(lender, c.Account, amount, kind, c)
}

// BankLoans are the terms on which the bank lends to companies and is paid back.
type BankLoans struct {
	// Kind is what the title calls one.
	Kind   books.Reason `toml:"-"`
	Amount events.Money `toml:"amount"`
	// Interest is due for each loan in each turn.
	Interest events.Money `toml:"interest"`
	// Penalty comes off the score of a share for each loan of its company.
	Penalty events.Money `toml:"penalty"`
}

// PlanRepay checks that the operating company can pay one loan back by itself.
func (l BankLoans) PlanRepay(g *rail.Game, by events.Seat, e *events.Repay) (rail.Effect, rail.Refusal) {
	switch c, refused := g.Acting(by, e.Company); {
	case refused != nil:
		return nil, refused
	case c.Loans == 0:
		return nil, g.Refuse(NoRepayment, "%v has no %s.", c, l.Kind)
	case l.Amount > g.Treasury(c):
		return nil, g.Refuse(game.TooLittle, "%v cannot repay %v: it has %v.", c, l.Amount, g.Treasury(c))
	default:
		return func() { l.Repay(g, c, 1) }, nil
	}
}

// Repay pays some of a company's loans back. Its president pays what the treasury lacks.
func (l BankLoans) Repay(g *rail.Game, c *rail.Company, loans int) {
	due, counted := events.Money(loans)*l.Amount, prose.Count(loans, string(l.Kind))
	paid := min(due, g.Treasury(c))
	c.Loans -= loans
	g.Narrate("%v repays %s, with %v from its treasury.", c, counted, paid)
	if paid > 0 {
		g.Because("%v owes %v for %s, and has %v: %v", c, due, counted, g.Treasury(c), paid)
		g.Pay(c.Account, books.Bank, paid, l.Kind+" repaid", c)
	}
	ChargePresident(g, c, due, due-paid, l.Kind+" repaid")
}

// ChargePresident has a president pay the bank the rest of what a company owes,
// even if that leaves a debt.
func ChargePresident(g *rail.Game, c *rail.Company, due, rest events.Money, why books.Reason) {
	if rest > 0 {
		g.Narrate("%v pays the other %v.", g.Player(c.President), rest)
		g.Because("%v owes %v and covers %v of it, so its president pays %v", c, due, due-rest, rest)
		g.Pay(books.Of(c.President), books.Bank, rest, why, c)
	}
}

// LessPenalty takes each company's loans off the score of its shareholders.
func (l BankLoans) LessPenalty(g *rail.Game, seat events.Seat, usual events.Money) events.Money {
	for i := range g.Companies {
		c := &g.Companies[i]
		usual -= events.Money(c.Loans) * c.Value(g.Holding(seat, c), l.Penalty)
	}
	return usual
}
