package parts

import (
	"scrip/events"
	"scrip/projection/internal/rail"
)

// saleCheck says whether a player who has to raise money may make a sale, needed or not.
type saleCheck func(*rail.Game, rail.Sale) rail.Refusal

// largest is the most of a company that the player may sell.
func (check saleCheck) largest(g *rail.Game, seller events.Seat, c *rail.Company) (largest rail.Sale, ok bool) {
	defer g.Quietly()()
	for sale := range g.PossibleSales(seller, c) {
		if check(g, sale) == nil {
			largest, ok = sale, true
		}
	}
	return largest, ok
}

// couldRaise is what the largest sale of each company would bring.
func (check saleCheck) couldRaise(g *rail.Game, seller events.Seat) (total events.Money) {
	for i := range g.Companies {
		if sale, ok := check.largest(g, seller, &g.Companies[i]); ok {
			total += sale.Proceeds()
		}
	}
	return total
}

// sellAll makes the largest sale of each company, as a bankrupt has to.
func (check saleCheck) sellAll(g *rail.Game, seller events.Seat) {
	for _, c := range g.InOrder() {
		if sale, ok := check.largest(g, seller, c); ok {
			g.Sell(sale)
		}
	}
}
