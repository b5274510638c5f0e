package t1835

import (
	"fmt"
	"strings"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

var notYetOnSale = refusal.NewRule("not-on-sale-yet", "The majors come on sale one after another, each once enough of those before it has left the IPO.")

func (t *tables) addMajors(r *rail.Rules) {
	r.FixedPars, r.MixedCertificates, r.PaysCompany = true, true, events.Pool
	r.On.SetUp.Add(t.setTerms)
	r.On.Floated.Add(floated)
	r.On.RoundOpened.Add(t.announceSales, t.setCertLimits)
	r.May.Start.Add(func(g *rail.Game, _ events.Seat, c *rail.Company) rail.Refusal { return t.mayBeSold(g, c) })
	r.May.Buy.Add(func(g *rail.Game, _ events.Seat, c *rail.Company, cert *rail.Cert) rail.Refusal {
		if cert.Holder != g.IPO() {
			return nil
		}
		return t.mayBeSold(g, c)
	})
}

func (t *tables) setTerms(g *rail.Game) {
	for i := range g.Companies {
		c := &g.Companies[i]
		c.Par, c.Capital = t.majors[c.ID].Par, rail.Capital{Unsold: g.IPO(), FloatAt: c.Spec.Float}
	}
}

// soldFromIPO is how much of a major has left the IPO, apart from what is still reserved.
func soldFromIPO(g *rail.Game, c *rail.Company) events.Percent {
	return 100 - g.Held(g.IPO(), c) - g.Held(reserve(g), c)
}

// floated pays a major for what has been sold of it. From now on its buyers pay it themselves.
func floated(g *rail.Game, c *rail.Company) {
	if c.IsMinor() {
		return
	}
	c.Capital.FromIPO = true
	payCapital(g, c, soldFromIPO(g, c))
	if !c.Spec.HomeAnyCity && !stateOf(g).byHand {
		g.PlaceHome(c)
	}
}

func payCapital(g *rail.Game, c *rail.Company, part events.Percent) {
	if capital := c.Value(part, c.Par); capital > 0 {
		g.Narrate("%v gets %v from the bank.", c, capital)
		g.Because("%d%% of %v has left the IPO, at %v for each 10%%: %v", part, c, c.Par, capital)
		g.Pay(books.Bank, c.Account, capital, "capital", c)
	}
}

func (t *tables) isOnSale(g *rail.Game, c *rail.Company) bool {
	for id, part := range t.majors[c.ID].OnSaleAfter {
		if soldFromIPO(g, g.Company(id)) < part {
			return false
		}
	}
	return !c.IsMinor()
}

// awaited says what has yet to be sold before a major comes on sale.
func (t *tables) awaited(g *rail.Game, c *rail.Company) string {
	var parts []string
	for i := range g.Companies {
		other := &g.Companies[i]
		if part := t.majors[c.ID].OnSaleAfter[other.ID]; soldFromIPO(g, other) < part {
			parts = append(parts, strings.Replace(fmt.Sprintf("%d%% of %v", part, other), "100%", "all", 1))
		}
	}
	return prose.List(parts, "and")
}

func (t *tables) mayBeSold(g *rail.Game, c *rail.Company) rail.Refusal {
	switch {
	case c.IsMinor():
		return g.Refuse(rail.CannotStart, "%v is a minor, and has no shares.", c)
	case !t.isOnSale(g, c):
		return g.Refuse(notYetOnSale, "%v is not on sale until the IPO has sold %s.", c, lazily(func() string { return t.awaited(g, c) }))
	}
	return nil
}

// lazily is a text that is worked out only if a refusal is worded.
type lazily func() string

func (text lazily) String() string { return text() }

// announceSales tells of each major that has come on sale. The Prussian needs no
// president for its shares to be sold, so it counts as started from then on.
func (t *tables) announceSales(g *rail.Game) {
	if g.Round != view.StockRound {
		return
	}
	s := stateOf(g)
	for i := range g.Companies {
		c := &g.Companies[i]
		if s.OnSale.Has(c) || !t.isOnSale(g, c) {
			continue
		}
		s.OnSale.Add(c)
		c.Started = c.Started || c.ID == t.prussian.Company
		if len(t.majors[c.ID].OnSaleAfter) > 0 {
			g.Narrate("%v comes on sale, at %v.", c, c.Par)
		}
	}
}

// setCertLimits gives each player one more certificate for each major of which they hold most.
func (t *tables) setCertLimits(g *rail.Game) {
	for i := range g.Players {
		p := &g.Players[i]
		p.CertLimit = g.Seating.CertLimit
		for stock, held := range g.Books().Holdings(books.Of(p.Seat)) {
			if events.Percent(held) >= t.extraCertAt && !g.Companies[stock].IsMinor() {
				p.CertLimit++
			}
		}
	}
}
