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
	Moved rail.CompanySet     `json:"moved"`
	// ForcedIn is the set of operating rounds of the latest sale, if it was forced,
	// and opening the first turn of the latest stock round.
	ForcedIn int `json:"forced_in"`
	opening  int
}

// beforeSale starts afresh with a turn's first sale. 18xx.games keeps what forced
// sales have moved until the next stock round has had its first turn.
func beforeSale(g *rail.Game, _ rail.Sale) {
	r := &stateOf(g).Restack
	if r.turn == g.TurnCount {
		return
	}
	forced := g.Round == view.OperatingRound
	lingers := forced && r.ForcedIn == g.Number || g.TurnCount == r.opening && r.ForcedIn == g.Number-1
	if !g.House.Quirks || !lingers {
		r.Moved = 0
	}
	r.turn, r.order, r.ForcedIn = g.TurnCount, nil, -1
	if forced {
		r.ForcedIn = g.Number
	}
	for _, c := range g.InOrder() {
		r.order = append(r.order, c.Index)
	}
}

// afterSale puts the markers that the turn's sales have moved under all others,
// in their old order.
func afterSale(g *rail.Game, sale rail.Sale) {
	r := &stateOf(g).Restack
	if sale.Company.Cell == sale.From {
		return
	}
	r.Moved.Add(sale.Company)
	for _, i := range r.order {
		if c := &g.Companies[i]; r.Moved.Has(c) && c.Cell != nil {
			g.PlaceMarker(c, c.Cell)
		}
	}
}
