package rail

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
)

// The rules on buying shares.
var (
	OnePurchase  = refusal.NewRule("one-purchase", "A stock turn allows one purchase, unless the title names an exception.")
	noSuchShare  = refusal.NewRule("share-not-there", "A share is bought from a started company's IPO, treasury or pool, where it lies; in most titles a double certificate only when it lies there alone.")
	SoldBefore   = refusal.NewRule("sold-this-round", "A player who has sold a company may not buy it again in the same stock round.")
	HoldingLimit = refusal.NewRule("holding-limit", "A player may hold only so much of one company, unless its price is in a zone that lifts the limit.")
	certLimit    = refusal.NewRule("certificate-limit", "No certificate that counts is sold to a player at the certificate limit.")
)

// SharePrice is what a certificate costs where it lies.
func (g *Game) SharePrice(c *Company, cert *Cert) events.Money {
	if cert.Holder == g.IPO() && !g.Rules.NoPool {
		return c.Value(cert.Percent, c.Par)
	}
	return c.Value(cert.Percent, g.quoted(c))
}

// quoted is the price at which a company's shares are valued.
func (g *Game) quoted(c *Company) events.Money {
	if c.Cell == nil && g.Rules.FixedPars {
		return c.Par
	}
	return c.Price()
}

// OnOffer is the certificate that a buyer would get from a place.
func (g *Game) OnOffer(c *Company, from events.Place) (*Cert, Refusal) {
	if cert := g.certAt(c, from); cert != nil {
		return cert, nil
	}
	return nil, g.Refuse(noSuchShare, "No share of %v lies in the %s.", c, from.Label())
}

// certAt is the certificate OnOffer, or nil.
func (g *Game) certAt(c *Company, from events.Place) *Cert {
	if holder, ok := g.Holder(c, from); ok && g.Held(holder, c) > 0 {
		return g.nextCert(c, holder)
	}
	return nil
}

// Offered is the certificate OnOffer, which has to be of the size that a move names.
func (g *Game) Offered(c *Company, from events.Place, size events.Percent) (*Cert, Refusal) {
	cert, refused := g.OnOffer(c, from)
	if refused == nil && cert.Percent != size {
		return nil, g.Refuse(noSuchShare, "The certificate of %v on sale in the %s is one of %d%%, not %d%%.", c, from.Label(), cert.Percent, size)
	}
	return cert, refused
}

// certNamed is the certificate that a purchase names.
func (g *Game) certNamed(c *Company, e *events.BuyShare) (*Cert, Refusal) {
	if !e.Double {
		return g.Offered(c, e.From, e.Percent)
	}
	holder, _ := g.Holder(c, e.From)
	if cert := g.pooledDouble(c, holder); cert != nil && cert.Percent == e.Percent {
		return cert, nil
	}
	return nil, g.Refuse(noSuchShare, "No double certificate of %v can be picked from the %s.", c, e.From.Label())
}

func planBuyShare(g *Game, by events.Seat, e *events.BuyShare) (Effect, Refusal) {
	c, refused := g.FindCompany(e.Company)
	if refused != nil {
		return nil, refused
	}
	cert, refused := g.certNamed(c, e)
	if refused != nil {
		return nil, refused
	}
	price := g.SharePrice(c, cert)
	if refused := g.MayBuy(by, c, cert, e.From, price); refused != nil {
		return nil, refused
	}
	if refused := g.CheckLimits(by); refused != nil {
		return nil, refused
	}
	return func() {
		g.Narrate("%v buys %d%% of %v from the %s for %v.", g.Player(by), cert.Percent, c, e.From.Label(), price)
		g.CountPurchase(c)
		g.Stock.Turn.FromIPO = g.Stock.Turn.FromIPO || e.From == events.IPO
		payForCert(g, by, c, cert, price)
		g.Deliver(by, c, cert, "share purchase")
	}, nil
}

// CountPurchase uses up the purchase of a stock turn. The company is nil if what
// was bought is not a share.
func (g *Game) CountPurchase(c *Company) {
	turn := &g.Stock.Turn
	turn.SoldFirst = turn.SoldFirst || turn.Purchases == 0 && turn.Sold != 0
	turn.Purchases++
	if c != nil {
		turn.Shares.Add(c)
	}
}

// Deliver gives a player a certificate, which may change the president and float
// the company.
func (g *Game) Deliver(to events.Seat, c *Company, cert *Cert, why books.Reason) {
	g.MoveCert(c, cert, books.Of(to), why)
	if cert.President {
		c.President = to
	}
	g.SettlePresidency(c)
	g.SettleFloat(c)
}

// MayBuy checks the purchase of an ordinary certificate at a price.
func (g *Game) MayBuy(by events.Seat, c *Company, cert *Cert, from events.Place, price events.Money) Refusal {
	p := g.Player(by)
	switch {
	case !c.Started:
		return g.Refuse(noSuchShare, "%v has not been started, so only its president's certificate is for sale.", c)
	case g.Stock.Turn.Purchases > 0 && (g.Rules.BuysAgain == nil || !g.Rules.BuysAgain(g, c, from)):
		return g.Refuse(OnePurchase, "%v has already made this turn's purchase.", p)
	case p.Sold.Has(c):
		return g.Refuse(SoldBefore, "%v has sold %v in this stock round.", p, c)
	case price > g.Cash(by):
		return g.Refuse(game.TooLittle, "%v cannot buy %d%% of %v: it costs %v, and %v has %v.", p, cert.Percent, c, price, p, g.Cash(by))
	}
	if refused := g.MayHold(by, c, cert); refused != nil {
		return refused
	}
	if !c.Cell.In(fromCertLimit) {
		if refused := g.hasRoom(by, c.weight(cert)); refused != nil {
			return refused
		}
	}
	for _, judge := range g.Rules.May.Buy {
		if refused := judge(g, by, c, cert); refused != nil {
			return refused
		}
	}
	return nil
}

// MayHold refuses a certificate that would take a player over the limit in one company.
func (g *Game) MayHold(by events.Seat, c *Company, cert *Cert) Refusal {
	if after := g.Holding(by, c) + cert.Percent; after > c.HoldingLimit && !c.Cell.In(fromHoldingLimit) {
		return g.Refuse(HoldingLimit, "%v would hold %d%% of %v, and the limit is %d%%.", g.Player(by), after, c, c.HoldingLimit)
	}
	return nil
}

func (g *Game) hasRoom(by events.Seat, weight float64) Refusal {
	if p := g.Player(by); g.certLoad(by)+weight > float64(p.CertLimit) {
		return g.Refuse(certLimit, "%v holds %d certificates, and the limit is %d.", p, g.Certificates(by), p.CertLimit)
	}
	return nil
}

func (g *Game) canBuySome(by events.Seat, c *Company) bool {
	if !c.Started {
		return g.Stock.Turn.Purchases == 0 && g.mayStart(by, c, g.lowestPar(c)) == nil
	}
	for _, from := range places {
		holder, _ := g.Holder(c, from)
		if g.Held(holder, c) == 0 {
			continue
		}
		if cert := g.nextCert(c, holder); cert != nil && g.MayBuy(by, c, cert, from, g.SharePrice(c, cert)) == nil {
			return true
		}
	}
	return false
}

func offerPurchases(g *Game, o *Offers) {
	for i := range g.Companies {
		c := &g.Companies[i]
		if !c.Started {
			offerPars(g, o, c)
			continue
		}
		for _, from := range places {
			if cert := g.certAt(c, from); cert != nil {
				o.Add(&events.BuyShare{Company: c.ID, From: from, Percent: cert.Percent}, "%d%% for %v", cert.Percent, g.SharePrice(c, cert))
			}
		}
		if cert := g.pooledDouble(c, g.Pool()); cert != nil && cert != g.nextCert(c, g.Pool()) {
			o.Add(&events.BuyShare{Company: c.ID, From: events.Pool, Percent: cert.Percent, Double: true}, "%d%% for %v", cert.Percent, g.SharePrice(c, cert))
		}
	}
}
