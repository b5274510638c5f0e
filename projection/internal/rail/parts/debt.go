package parts

import (
	"cmp"

	"scrip/events"
	"scrip/projection/internal/rail"
)

// Debts has a player whose cash is below zero sell shares, and no more than is needed.
type Debts struct {
	// Debtor is the player who has to sell now, or NoSeat.
	Debtor func(*rail.Game) events.Seat
	// Lacks is how much that player has yet to raise. If nil, what their cash is below zero.
	Lacks func(*rail.Game, events.Seat) events.Money
	// KeepsPresident reports whether such a sale may not change a company's president.
	KeepsPresident func(*rail.Game, *rail.Company) bool
}

// Step is the interrupt in which they sell.
func (d Debts) Step() *rail.Step {
	return &rail.Step{
		Name: "debt",
		Task: "sell shares to clear a debt",
		ExactTask: func(g *rail.Game) string {
			return g.Books().Currency().Sprintf("sell shares to clear a debt of %v", d.lacks(g, d.Debtor(g)))
		},
		Exclusive: true,
		Waits:     func(g *rail.Game) bool { return d.Debtor(g) != events.NoSeat },
		Actor:     func(g *rail.Game) rail.Actor { return rail.Actor{Seat: d.Debtor(g)} },
		Handlers:  []rail.Handler{rail.On(d.PlanSale)},
		Offer:     func(g *rail.Game, o *rail.Offers) { o.Sales(d.Debtor(g)) },
	}
}

func (d Debts) lacks(g *rail.Game, seat events.Seat) events.Money {
	if d.Lacks == nil {
		return -g.Cash(seat)
	}
	return d.Lacks(g, seat)
}

// PlanSale checks a sale towards a debt.
func (d Debts) PlanSale(g *rail.Game, by events.Seat, e *events.SellShares) (rail.Effect, rail.Refusal) {
	sale, refused := g.SaleOf(by, e)
	if refused == nil {
		refused = cmp.Or(d.allows(g, sale), g.Needed(sale, d.lacks(g, by)))
	}
	if refused != nil {
		return nil, refused
	}
	sale.Reorders = true
	return func() { g.Sell(sale) }, nil
}

func (d Debts) allows(g *rail.Game, sale rail.Sale) rail.Refusal {
	if sale.Heir != events.NoSeat && d.KeepsPresident(g, sale.Company) {
		return g.Refuse(KeepPresidency, "That sale would make %v president of %v.", g.Player(sale.Heir), sale.Company)
	}
	return nil
}

// CanSell reports whether a debtor has any sale to make.
func (d Debts) CanSell(g *rail.Game, seat events.Seat) bool {
	defer g.Quietly()()
	for i := range g.Companies {
		for sale := range g.PossibleSales(seat, &g.Companies[i]) {
			if d.allows(g, sale) == nil && g.Needed(sale, d.lacks(g, seat)) == nil {
				return true
			}
		}
	}
	return false
}

// PlanBankruptcy checks that the operating company's president cannot clear a debt.
// Its effect makes the largest sale of each company, and the title does the rest.
func (d Debts) PlanBankruptcy(g *rail.Game, by events.Seat, e *events.Bankrupt) (rail.Effect, rail.Refusal) {
	p, lacks := g.Player(by), d.lacks(g, by)
	if e.Company != g.Operating().ID && e.Company != "" {
		return nil, g.OutOfPlace(by, e)
	}
	if raised := saleCheck(d.allows).couldRaise(g, by); raised >= lacks {
		return nil, g.Refuse(NotBankrupt, "%v lacks %v, and can raise %v by selling shares.", p, max(lacks, 0), raised)
	}
	return func() {
		g.Narrate("%v cannot raise the %v that is owed, and is bankrupt.", p, lacks)
		saleCheck(d.allows).sellAll(g, by)
	}, nil
}
