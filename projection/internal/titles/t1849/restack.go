package t1849

import (
	"scrip/projection/internal/rail"
	"scrip/projection/view"
)

// restack keeps the order in which a player sells companies from changing the
// order in which they operate.
type restack struct {
	// turn is the one of the latest sale, and order the operating order as it began.
	turn  int
	order []rail.CompanyIndex // replaced, never changed
	moved rail.CompanySet
	// forcedIn is the set of operating rounds of the latest sale, if it was forced,
	// and opening the first turn of the latest stock round.
	forcedIn, opening int
}

// beforeSale starts afresh with a turn's first sale. 18xx.games keeps what forced
// sales have moved until the next stock round has had its first turn.
func beforeSale(g *rail.Game, _ rail.Sale) {
	r := &stateOf(g).restack
	if r.turn == g.TurnCount {
		return
	}
	forced := g.Round == view.OperatingRound
	lingers := forced && r.forcedIn == g.Number || g.TurnCount == r.opening && r.forcedIn == g.Number-1
	if !g.House.Quirks || !lingers {
		r.moved = 0
	}
	r.turn, r.order, r.forcedIn = g.TurnCount, nil, -1
	if forced {
		r.forcedIn = g.Number
	}
	for _, c := range g.InOrder() {
		r.order = append(r.order, c.Index)
	}
}

// afterSale puts the markers that the turn's sales have moved under all others,
// in their old order.
func afterSale(g *rail.Game, sale rail.Sale) {
	r := &stateOf(g).restack
	if sale.Company.Cell == sale.From {
		return
	}
	r.moved.Add(sale.Company)
	for _, i := range r.order {
		if c := &g.Companies[i]; r.moved.Has(c) && c.Cell != nil {
			g.PlaceMarker(c, c.Cell)
		}
	}
}
