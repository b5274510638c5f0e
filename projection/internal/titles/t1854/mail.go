package t1854

import (
	"strings"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
	"scrip/variants"
)

var noContract = refusal.NewRule("no-mail-contract", "A major or a local public may buy one mail contract, while the bank has one of that kind.")

// mailStep ends a turn with the purchase of a mail contract.
var mailStep = &rail.Step{
	Name: "mail",
	Task: "buy a mail contract or pass",
	Waits: func(g *rail.Game) bool {
		for i := range g.Spec.MailContracts {
			if mayBuyMail(g, g.Operating(), &g.Spec.MailContracts[i]) == nil {
				return true
			}
		}
		return false
	},
	Handlers: []rail.Handler{rail.On(planBuyMail)},
	Pass:     rail.Optional,
	Offer: func(g *rail.Game, o *rail.Offers) {
		for i := range g.Spec.MailContracts {
			m := &g.Spec.MailContracts[i]
			o.Add(&events.BuyMail{Company: g.Operating().ID, Contract: m.ID}, "for %v; it now pays %v a turn", m.Price, mailIncomes(g, m)[g.PhaseIndex])
		}
	},
}

func contract(g *rail.Game, id string) *variants.MailContract {
	for i := range g.Spec.MailContracts {
		if m := &g.Spec.MailContracts[i]; strings.EqualFold(m.ID, id) {
			return m
		}
	}
	return nil
}

func contractNames(g *rail.Game) string {
	var names []string
	for _, m := range g.Spec.MailContracts {
		names = append(names, m.ID)
	}
	return prose.Join(names, " or ")
}

func contractsLeft(g *rail.Game, m *variants.MailContract) int {
	left := m.Count
	for _, held := range stateOf(g).Mail {
		if held == m.ID {
			left--
		}
	}
	return left
}

// mailIncomes is what a contract pays in each phase.
func mailIncomes(g *rail.Game, m *variants.MailContract) []events.Money {
	amounts, _ := m.Income.ByPhase(g.Spec) // checked when the title was loaded
	return amounts
}

func mayBuyMail(g *rail.Game, c *rail.Company, m *variants.MailContract) rail.Refusal {
	switch {
	case isLocal(c) || stateOf(g).Mail[c.Index] != "":
		return g.Refuse(noContract, "%v may not buy a mail contract.", c)
	case contractsLeft(g, m) <= 0:
		return g.Refuse(noContract, "The bank has no %s mail contract left.", m.ID)
	case m.Price > g.Treasury(c):
		return g.Refuse(game.TooLittle, "%v cannot pay %v for a %s mail contract: it has %v.", c, m.Price, m.ID, g.Treasury(c))
	}
	return nil
}

func planBuyMail(g *rail.Game, by events.Seat, e *events.BuyMail) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	m := contract(g, e.Contract)
	if m == nil {
		return nil, g.Refuse(game.UnknownName, "There is no mail contract %q: it is %s.", e.Contract, contractNames(g))
	}
	return rail.Then(func() {
		g.Narrate("%v buys a %s mail contract for %v.", c, m.ID, m.Price)
		g.Pay(c.Account, books.Bank, m.Price, "mail contract", c)
		stateOf(g).Mail[c.Index] = m.ID
	}, mayBuyMail(g, c, m), g.CloseStep)
}

func collectMail(g *rail.Game, c *rail.Company) {
	if m := contract(g, stateOf(g).Mail[c.Index]); m != nil {
		income := mailIncomes(g, m)[g.PhaseIndex]
		g.Narrate("%v's mail contract pays it %v.", c, income)
		g.Pay(books.Bank, c.Account, income, "mail income", c)
	}
}
