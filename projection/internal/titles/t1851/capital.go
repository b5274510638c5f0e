package t1851

import (
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/view"
	"scrip/variants"
)

// floats moves a marker up a row.
const floats rail.Cause = "floats"

// addCapital has a company paid, as it floats, for the shares that it took to float
// it. It then sells the others itself, at the market price.
func addCapital(s *rail.Setup, r *rail.Rules) error {
	if s.Spec.Capitalisation != "half" {
		return &variants.Error{Key: "capitalisation", Problem: `must be "half" in this title`}
	}
	s.Chart.MoveLike(floats, rail.SoldOut)
	r.On.SetUp.Add(func(g *rail.Game) {
		for i := range g.Companies {
			g.Companies[i].Capital.OnFloat = 0
		}
	})
	r.On.Floated.Add(float)
	r.On.StartPlaced.Add(placeHomes)
	r.Adjust.Status.Add(hideSpentPar)
	return nil
}

func float(g *rail.Game, c *rail.Company) {
	sold := c.Value(c.Capital.FloatAt, c.Par)
	capital := max(0, sold-c.Spec.TokenFee)
	g.Narrate("%v gets %v from the bank, and its unsold shares go to its treasury.", c, capital)
	g.Because("%d%% at a par of %v is %v, less %v for its tokens: %v", c.Capital.FloatAt, c.Par, sold, c.Spec.TokenFee, capital)
	g.Pay(books.Bank, c.Account, capital, "capital", c)
	for _, cert := range c.Ordinary(g.IPO()) {
		g.MoveCert(c, cert, c.Account, "floating")
	}
	c.Capital.Unsold = c.Account
	// A start position, which takes the place of the deal, gives the price and the tokens itself.
	if !g.In(rail.AuctionRound) || !g.Auction.Over {
		g.MoveMarker(c, floats, 1)
		g.PlaceHome(c)
	}
}

// placeHomes completes a start position that lists no tokens for a floated company.
func placeHomes(g *rail.Game, _ *variants.RailStart) error {
	parts.PlaceHomes(g)
	return nil
}

// hideSpentPar leaves out a par price at which nothing can be bought any more.
func hideSpentPar(_ *rail.Game, s *view.Status) {
	for i := range s.Companies {
		if s.Companies[i].Floated {
			s.Companies[i].Par = 0
		}
	}
}
