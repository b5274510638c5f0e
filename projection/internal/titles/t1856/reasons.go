package t1856

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
)

// explainPrice gives the arithmetic behind the national's first price.
func explainPrice(g *rail.Game, n *rail.Company, cell *rail.Cell) {
	if !g.Books().Narrating() {
		return
	}
	money, prices := g.Books().Currency(), countedPrices(g)
	texts := make([]string, len(prices))
	for i, price := range prices {
		texts[i] = money.Format(price)
	}
	without := ""
	if len(prices) < len(stateOf(g).merger.absorbed) {
		without = " (the cheapest is left out)"
	}
	g.Books().Changed(money.Sprintf("The price of %v, at %v", n, cell.Price),
		"the average of %s%s, rounded down to a multiple of 5, is %v; the top row's nearest price of at least %v is %v",
		prose.List(texts, "and"), without, roundedAverage(prices), stateOf(g).national.LowestPrice, cell.Price)
}

// explainShares says what each player gave for their shares of the national, and who is president.
func explainShares(g *rail.Game, n *rail.Company) {
	if !g.Books().Narrating() {
		return
	}
	money := g.Books().Currency()
	bySeat, _, _ := allot(g)
	for _, seat := range seatsFrom(g) {
		var old events.Percent
		for _, i := range stateOf(g).merger.absorbed {
			old += g.Held(books.Of(seat), &g.Companies[i])
		}
		if old > 0 {
			g.Books().Changed(money.Sprintf("The shares of %v for %v", n, g.Player(seat)),
				"one for every two of the %s that merge, while any are left: %d", prose.Count(int(old)/fewShares, "share"), bySeat[seat])
		}
	}
	g.Books().Changed(money.Sprintf("The president of %v", n), "%v is the first, going round from %v, to get %s, and nobody gets more",
		g.Player(n.President), g.Player(stateOf(g).merger.first), prose.Count(slices.Max(bySeat[:]), "share"))
}
