package rail

import (
	"scrip/events"
	"scrip/projection/internal/books"
)

// NeverFloats is the FloatAt of a company that only its title floats.
const NeverFloats events.Percent = 101

// Capital is how a company is financed. Open gives it the terms of the TOML,
// and a title may change them at any time.
type Capital struct {
	// Unsold is where its certificates start: the IPO, or its own treasury.
	Unsold books.Account `json:"unsold"`
	// FloatAt is how much has to have left there for it to float, and OnFloat the
	// part of it that the bank then pays for, at par.
	FloatAt events.Percent `json:"float_at"`
	OnFloat events.Percent `json:"on_float"`
	// FromIPO gives it what is paid for its shares in the IPO, which otherwise goes to the bank.
	FromIPO bool `json:"from_ipo"`
}

func usualCapital(g *Game, c *Company) Capital {
	if g.Spec.Capitalisation == "incremental" {
		return Capital{Unsold: c.Account, FloatAt: c.Spec.Float}
	}
	return Capital{Unsold: g.IPO(), FloatAt: c.Spec.Float, OnFloat: 100}
}

// payForCert has a player pay the company or the bank for a certificate.
func payForCert(g *Game, by events.Seat, c *Company, cert *Cert, price events.Money) {
	payee := books.Bank
	if cert.Holder == c.Account || cert.Holder == g.IPO() && c.Capital.FromIPO {
		payee = c.Account
	}
	if g.books.Narrating() {
		g.Because("%s", g.shareSum(c, cert.Percent, price))
	}
	g.Pay(books.Of(by), payee, price, "share purchase", c)
	for _, listen := range g.Rules.On.SharePaid {
		listen(g, c, cert, price)
	}
}

// shareSum spells out what a part of a company came to.
func (g *Game) shareSum(c *Company, part events.Percent, sum events.Money) string {
	each := sum * events.Money(c.PricedPer) / events.Money(max(part, 1))
	return g.books.Currency().Sprintf("%d%% of %v at %v for each %d%%: %v", part, c, each, c.PricedPer, sum)
}

// SettleFloat floats a started company once enough of it has been sold.
func (g *Game) SettleFloat(c *Company) {
	if !c.Floated && c.Started && 100-g.Held(c.Capital.Unsold, c) >= c.Capital.FloatAt {
		g.Float(c)
	}
}

// Float lets a company operate from the next operating round, and pays it its capital.
func (g *Game) Float(c *Company) {
	if c.Floated = true; g.Rules.FixedPars && c.Cell == nil {
		g.PlaceMarker(c, g.openPar(c.Par))
	}
	if c.Capital.OnFloat == 0 {
		g.Narrate("%v floats.", c)
	} else {
		capital := c.Value(c.Capital.OnFloat, c.Par)
		g.Narrate("%v floats, and gets %v from the bank.", c, capital)
		if g.books.Narrating() {
			g.Because("%v has floated, so the bank pays for %s", c, g.shareSum(c, c.Capital.OnFloat, capital))
		}
		g.Pay(books.Bank, c.Account, capital, "capital", c)
	}
	notify(g, g.Rules.On.Floated, c)
}
