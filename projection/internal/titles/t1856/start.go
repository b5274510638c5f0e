package t1856

import (
	"slices"

	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// floatAllGiven lets each company of a start position own something, however
// little of it is sold. Unless it has full capital, completeStart pays it.
func floatAllGiven(g *rail.Game, p *variants.RailStart) {
	setTerms(g)
	for _, given := range p.Charters {
		c := g.Company(given.ID)
		if isNational(g, c) {
			c.Capital = rail.Capital{Unsold: g.IPO()}
		} else if charterOf(g, c).Capital != full || len(given.Placed) > 0 {
			c.Capital.FloatAt = 0
		}
	}
}

// completeStart gives the companies of a start position the capital of its phase,
// and their loans. Once loans have ended, a national that is left out never forms.
func completeStart(g *rail.Game, p *variants.RailStart) error {
	for _, given := range p.Charters {
		c := g.Company(given.ID)
		if c.Loans = given.Loans; c.Loans > 0 && (!c.Operated || !lending(g)) {
			return &variants.Error{Key: "start.companies." + c.String() + ".loans", Problem: "only a company with tokens has loans, and none once they have been called in"}
		}
		if !isNational(g, c) {
			payForSharesSold(g, c, given.Cash == nil)
		}
	}
	switch n := national(g); {
	case n.Started && !g.Happened(nationalForms):
		return &variants.Error{Key: "start.companies." + n.String(), Problem: "it has not formed by phase " + g.Phase().ID}
	case g.Happened(nationalForms):
		if n.Pegged = !slices.ContainsFunc(n.Trains, permanent); !n.Started {
			dissolve(g, n)
		}
		limitCertificates(g)
	}
	return nil
}

// payForSharesSold does what the sale of a company's shares from the IPO would have done.
func payForSharesSold(g *rail.Game, c *rail.Company, treasuryToo bool) {
	own := charterOf(g, c)
	finance(g, c, own.Capital)
	sold := 100 - g.Held(g.IPO(), c)
	if own.Capital == escrow {
		own.Escrow = c.Value(max(0, sold-stateOf(g).escrowAfter), c.Par)
	}
	if treasuryToo && own.Capital != full {
		g.Pay(books.Bank, c.Account, c.Value(sold, c.Par)-own.Escrow, "start position", c)
	}
}
