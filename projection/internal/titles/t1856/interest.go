package t1856

import (
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// interestStep collects interest after a run step that was skipped. 18xx.games
// leaves that until after the next move, as afterMove does.
var interestStep = rail.Automatic("interest", func(g *rail.Game) {
	if !g.House.Quirks {
		collectInterest(g)
	}
})

// collectInterest takes it once a turn: from the treasury in whole amounts, then
// from the revenue, and then from the president.
func collectInterest(g *rail.Game) {
	s, c := stateOf(g), g.Operating()
	if s.turn.interestPaid {
		return
	}
	s.turn.interestPaid, s.turn.ran = true, g.Op.Turn.Revenue > 0
	each := s.loans.Interest
	due := events.Money(c.Loans) * each
	if due == 0 {
		return
	}
	paid := min(due, g.Treasury(c)/each*each)
	g.Narrate("%v owes %v in interest, and pays %v from its treasury.", c, due, paid)
	if paid > 0 {
		g.Because("%v has %s at %v each, and its %v cover %d: %v", c, prose.Count(c.Loans, "loan"), each, g.Treasury(c), int(paid/each), paid)
		g.Pay(c.Account, books.Bank, paid, "interest", c)
	}
	docked := min(due-paid, g.Op.Turn.Revenue)
	if g.Op.Turn.Revenue -= docked; docked > 0 {
		g.Narrate("%v comes off its revenue, which leaves %v.", docked, g.Op.Turn.Revenue)
	}
	parts.ChargePresident(g, c, due, due-paid-docked, "interest")
}

// planInterest is a move that does nothing but have late interest collected. On
// 18xx.games a line of chat does that.
func planInterest(g *rail.Game, by events.Seat, e *events.Interest) (rail.Effect, rail.Refusal) {
	if !g.Past(rail.RunStep.Name) || stateOf(g).turn.interestPaid || g.Operating().Loans == 0 {
		return nil, nil
	}
	_, refused := g.Acting(by, e.Company)
	return rail.Then(func() {}, refused, func() { collectInterest(g) })
}

// dividendStep waits even if interest has taken all the revenue. The national
// withholds unasked until it has owned a permanent train.
var dividendStep = parts.DividendStep.WaitingIf(func(g *rail.Game) bool { return stateOf(g).turn.ran && !g.Operating().Pegged }).
	With(rail.On(func(g *rail.Game, by events.Seat, e *events.Payout) (rail.Effect, rail.Refusal) {
		if g.Op.Turn.Revenue > 0 {
			return nil, nil
		}
		return parts.DividendStep.Check(g, by, &events.Withhold{Company: e.Company})
	}))
