package t1849

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// bondsOption lets each company have one loan, which is called a bond.
const bondsOption variants.Flag = "bonds"

// A bond moves a marker as withholding does, and its repayment as a payout does.
const (
	takesBond  rail.Cause = "takes_a_bond"
	repaysBond rail.Cause = "repays_its_bond"
)

// bonds are the figures of that option.
type bonds struct {
	parts.BankLoans
	fromPhase string
}

// addBonds puts the interest and the bond step before the last step of the turn.
func addBonds(s *rail.Setup, r *rail.Rules) error {
	b := &bonds{BankLoans: parts.BankLoans{Kind: "bond"}}
	if err := cmp.Or(s.Spec.Table("bonds", &b.BankLoans), s.Spec.Table("bonds_from_phase", &b.fromPhase)); err != nil {
		return err
	}
	s.Chart.MoveLike(takesBond, rail.Withholds)
	s.Chart.MoveLike(repaysBond, rail.PaysOut)
	r.Turn = slices.Insert(r.Turn, r.StepIndex(lastStep.Name), rail.Automatic("interest", b.chargeInterest), b.step())
	r.Interrupts.Add(overdraftStep())
	r.SideMoves.Add(&rail.Step{Handlers: []rail.Handler{b.refuseElsewhere}, Offer: func(*rail.Game, *rail.Offers) {}})
	r.Adjust.Worth.Add(b.LessPenalty)
	r.On.StartPlaced.Add(b.place)
	return parts.CheckPhases(s, "bonds_from_phase", b.fromPhase)
}

func (b *bonds) step() *rail.Step {
	return &rail.Step{
		Name: "bond",
		Task: "take a bond or pass",
		ExactTask: func(g *rail.Game) string {
			if g.Operating().Loans > 0 {
				return "repay its bond or pass"
			}
			return ""
		},
		Waits: func(g *rail.Game) bool {
			c := g.Operating()
			return g.Reached(b.fromPhase) && (c.Loans == 0 || g.Treasury(c) >= b.Amount)
		},
		Handlers: []rail.Handler{rail.On(b.planTake), rail.On(b.planRepay)},
		Pass:     rail.Optional,
		Offer:    b.offer,
	}
}

func (b *bonds) offer(g *rail.Game, o *rail.Offers) {
	c := g.Operating()
	if o.Add(&events.Loan{Company: c.ID}, "a bond: get %v, and pay %v a turn for it", b.Amount, b.Interest) {
		if cell := g.NextCell(c, c.Cell, takesBond); cell.In(variants.ClosesZone) {
			o.Remark("; the price falls so far that %v closes", c)
		} else {
			o.Remark("; the price goes to %v", cell.Price)
		}
	}
	if o.Add(&events.Repay{Company: c.ID}, "the bond, which takes the price to %v", g.NextCell(c, c.Cell, repaysBond).Price) {
		o.Costs(b.Amount)
	}
}

func (b *bonds) planTake(g *rail.Game, by events.Seat, e *events.Loan) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused == nil && c.Loans > 0 {
		refused = g.Refuse(parts.NoLoan, "%v already has its one bond.", c)
	}
	return rail.Then(g.CloseStep, refused, func() {
		parts.Lend(g, c, books.Bank, b.Amount, b.Kind)
		g.MoveMarker(c, takesBond, 1)
	})
}

func (b *bonds) planRepay(g *rail.Game, by events.Seat, e *events.Repay) (rail.Effect, rail.Refusal) {
	repay, refused := b.PlanRepay(g, by, e)
	return rail.Then(repay, refused, func() {
		g.CloseStep()
		g.MoveMarker(g.Operating(), repaysBond, 1)
	})
}

// refuseElsewhere says when a bond can be taken or repaid, to a company that tries at another time.
func (b *bonds) refuseElsewhere(g *rail.Game, by events.Seat, e events.Event) (rail.Effect, rail.Refusal) {
	if !g.InTurn() || by != g.Operating().President {
		return nil, nil
	}
	switch e.(type) {
	case *events.Loan:
		return nil, g.Refuse(parts.NoLoan, "From phase %s a company without a bond may take one, after its trains and its own shares, unless it has just repaid one.", b.fromPhase)
	case *events.Repay:
		return nil, g.Refuse(parts.NoRepayment, "A company with %v may repay its bond after its trains and its own shares, unless it has just taken it.", b.Amount)
	}
	return nil, nil
}

// chargeInterest takes it from the treasury, even if that leaves less than nothing.
func (b *bonds) chargeInterest(g *rail.Game) {
	if c := g.Operating(); c.Loans > 0 {
		g.Narrate("%v pays %v in interest on its bond.", c, b.Interest)
		g.Because("a bond costs %v in each turn", b.Interest)
		g.Pay(c.Account, books.Bank, b.Interest, "interest", c)
	}
}

// place gives the companies of a start position their bonds.
func (b *bonds) place(g *rail.Game, p *variants.RailStart) error {
	for _, given := range p.Charters {
		if given.Loans > 1 || given.Loans > 0 && !g.Reached(b.fromPhase) {
			return badLoans(given.ID, "a company has at most one bond, and none before phase "+b.fromPhase)
		}
		g.Company(given.ID).Loans = given.Loans
	}
	return nil
}

// placeNoBonds refuses a start position with bonds, in a game without that option.
func placeNoBonds(_ *rail.Game, p *variants.RailStart) error {
	for _, given := range p.Charters {
		if given.Loans > 0 {
			return badLoans(given.ID, "a company has loans only with the option bonds")
		}
	}
	return nil
}

func badLoans(id events.Company, problem string) error {
	return &variants.Error{Key: "start.companies." + string(id) + ".loans", Problem: problem}
}
