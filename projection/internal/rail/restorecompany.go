package rail

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/variants"
)

func (g scenario) restoreCompanies(s *saved) error {
	g.builds, g.sawNoSite = 1, s.SawNoSite
	for i := range g.Companies {
		c, kept := &g.Companies[i], &s.Companies[i]
		if *c = kept.Company; s.SawMap.Has(c) {
			c.sawBoard = g.builds
		}
		key := "companies." + c.String()
		if err := cmp.Or(g.restorePrice(key, c, kept.Price), g.restoreCerts(key, c, s)); err != nil {
			return err
		}
		switch stations := len(kept.Tokens) + len(kept.Beside); {
		case c.TokensUsed < 0 || c.Loans < 0 || c.CertWeight < 0:
			return impossible(key, "a count cannot be below zero")
		case c.Closed && len(c.Trains) > 0:
			return impossible(key+".trains", "must be empty, since %v is closed", c)
		case slices.ContainsFunc(kept.Reserved, func(place string) bool { return hasHexOf(kept.Tokens, place) }):
			return impossible(key+".reserved", "no place is kept for %v on a hex where it has a token", c)
		case c.Floated && (!c.Started || c.Closed):
			return impossible(key+".floated", "%v has not been started", c)
		case c.TokensUsed == 0 && c.President != events.NoSeat:
			// Tokens that were added by hand have been used.
			c.TokensUsed = min(stations, len(c.Spec.TokenCosts))
		}
	}
	for i := range g.Companies {
		if !slices.Contains(s.Markers, CompanyIndex(i)) {
			s.Markers = append(s.Markers, CompanyIndex(i))
		}
	}
	for _, i := range s.Markers {
		g.PlaceMarker(&g.Companies[i], g.Companies[i].Cell)
	}
	return nil
}

// hasHexOf reports whether one of some places, such as "G19/1", is on the same hex as another.
func hasHexOf(places []string, place string) bool {
	wanted, _ := numbered(place, 0)
	return slices.ContainsFunc(places, func(other string) bool {
		hex, _ := numbered(other, 0)
		return strings.EqualFold(hex, wanted)
	})
}

// restorePrice lets the price prevail over the cell, so that either can be edited alone.
func (g scenario) restorePrice(key string, c *Company, price events.Money) error {
	if price = cmp.Or(price, c.Price()); price != c.Price() {
		if c.Cell = g.Chart.nearest(cmp.Or(c.Cell, g.Chart.pars[0].cell), price); c.Cell == nil {
			return impossible(key+".price", "the chart has no such cell for %v", c)
		}
	}
	return nil
}

func plainCert(c *Company, number int, size events.Percent) Cert {
	return Cert{Percent: size, President: number == 0 && c.Spec.Kind != variants.BankCompany}
}

// restoreCerts deals a company's certificates, and enters the holdings in the books.
func (g scenario) restoreCerts(key string, c *Company, s *saved) error {
	kept := &s.Companies[c.Index]
	if len(kept.Sizes) == 0 || len(kept.Sizes) > 100 || slices.Min(kept.Sizes) < 1 || min(c.Share, c.PricedPer) < 1 {
		return impossible(key+".certificates", "a company has 1 to 100 certificates, each of 1%% or more")
	}
	held := maps.Clone(kept.Held)
	held[g.Pool()] += kept.Pool
	for i := range g.Players {
		held[books.Of(events.Seat(i))] += s.Players[i].Shares[c.Index]
	}
	c.Certs = make([]Cert, len(kept.Sizes))
	var undealt []*Cert
	for i, size := range kept.Sizes {
		cert, pinned := kept.Pinned[i]
		if !pinned {
			cert = plainCert(c, i, size)
			cert.Holder = remainder(c)
		}
		c.Certs[i], c.Certs[i].Percent = cert, size
		switch {
		case pinned:
		case cert.President && c.President != events.NoSeat:
			cert.Holder = books.Of(c.President)
		case !cert.President && size == c.Share:
			undealt = append(undealt, &c.Certs[i])
		}
		g.Reassign(&c.Certs[i], cert.Holder)
	}
	for a := books.Bank; int(a) < len(g.books.Accounts()); a++ {
		if a == remainder(c) {
			continue
		}
		for ; g.isDealtTo(c, a) && inCerts(c, a) < held[a] && len(undealt) > 0; undealt = undealt[1:] {
			g.Reassign(undealt[0], a)
		}
		if held[a] < 0 || g.isDealtTo(c, a) && !g.makesUp(c, a, held) {
			return impossible(key, "%s's %d%% of %v cannot be made up of its certificates", g.Name(a), held[a], c)
		}
	}
	if remainder(c) != books.Box {
		held[remainder(c)] = inCerts(c, remainder(c))
	}
	for a := books.Bank; int(a) < len(g.books.Accounts()); a++ {
		g.books.Give(books.Box, a, c.Stock(), events.Shares(held[a]-g.Held(a, c)), startReason)
	}
	return g.checkPresident(key, c)
}

// makesUp reports whether an account's certificates come to its holding. They may
// come to more where part of one is unpaid, and so lies in an account of the title's own.
func (g scenario) makesUp(c *Company, a books.Account, held map[books.Account]events.Percent) bool {
	excess := inCerts(c, a) - held[a]
	if slices.ContainsFunc(c.Certs, func(cert Cert) bool { return cert.Pledged && cert.Holder == a }) {
		return excess >= 0
	}
	var unpaid events.Percent
	for i := range g.Rules.Accounts {
		unpaid += held[g.Account(i)] - inCerts(c, g.Account(i))
	}
	return excess == 0 || excess > 0 && excess == unpaid && g.books.Seat(a) == c.President
}

func inCerts(c *Company, holder books.Account) (sum events.Percent) {
	for _, cert := range c.Certs {
		if cert.Holder == holder {
			sum += cert.Percent
		}
	}
	return sum
}

func (g scenario) checkPresident(key string, c *Company) error {
	switch {
	case c.PresidentsCert() == nil && c.President != events.NoSeat:
		return impossible(key+".president", "%v has no president's certificate", c)
	case c.PresidentsCert() == nil || !c.Started || c.Closed:
	case g.Rules.FixedPars && !c.Floated:
	case c.President == events.NoSeat:
		return impossible(key+".president", "%v has been started, and so needs one", c)
	case c.Cell == nil && !c.IsMinor():
		return impossible(key+".price", "%v has been started, and so needs one", c)
	case g.heir(c, g.Holding(c.President, c)) != events.NoSeat:
		return impossible(key+".president", "the president of %v is its largest holder", c)
	}
	return nil
}
