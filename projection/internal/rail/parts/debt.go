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
		Handlers:  []rail.Handler{rail.On(d.planSale)},
		Offer:     func(g *rail.Game, o *rail.Offers) { o.Sales(d.Debtor(g)) },
	}
}

func (d Debts) lacks(g *rail.Game, seat events.Seat) events.Money {
	if d.Lacks == nil {
		return -g.Cash(seat)
	}
	return d.Lacks(g, seat)
}

func (d Debts) planSale(g *rail.Game, by events.Seat, e *events.SellShares) (rail.Effect, rail.Refusal) {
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

// Largest is the most of a company that a debtor may sell, needed or not.
func (d Debts) Largest(g *rail.Game, seat events.Seat, c *rail.Company) (largest rail.Sale, ok bool) {
	defer g.Quietly()()
	for sale := range g.PossibleSales(seat, c) {
		if d.allows(g, sale) == nil {
			largest, ok = sale, true
		}
	}
	return largest, ok
}

// CouldRaise is what the Largest sale of each company would bring a debtor.
func (d Debts) CouldRaise(g *rail.Game, seat events.Seat) (total events.Money) {
	for i := range g.Companies {
		if sale, ok := d.Largest(g, seat, &g.Companies[i]); ok {
			total += sale.Proceeds()
		}
	}
	return total
}

// PlanBankruptcy checks that the operating company's president cannot clear a debt.
// Its effect makes the Largest sale of each company, and the title does the rest.
func (d Debts) PlanBankruptcy(g *rail.Game, by events.Seat, e *events.Bankrupt) (rail.Effect, rail.Refusal) {
	p, lacks := g.Player(by), d.lacks(g, by)
	if e.Company != g.Operating().ID && e.Company != "" {
		return nil, g.OutOfPlace(by, e)
	}
	if raised := d.CouldRaise(g, by); raised >= lacks {
		return nil, g.Refuse(NotBankrupt, "%v lacks %v, and can raise %v by selling shares.", p, max(lacks, 0), raised)
	}
	return func() {
		g.Narrate("%v cannot raise the %v that is owed, and is bankrupt.", p, lacks)
		for _, c := range g.InOrder() {
			if sale, ok := d.Largest(g, by, c); ok {
				g.Sell(sale)
			}
		}
	}, nil
}
