package rail

import (
	"math"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
)

// Cert is one certificate of a company.
type Cert struct {
	Percent   events.Percent `json:"-"`
	Holder    books.Account  `json:"holder"`
	President bool           `json:"president"`
	// Pledged certificates count as held, but cannot be bought, sold or handed over.
	Pledged bool `json:"pledged"`
	// since orders a holder's certificates: the one held longest goes first.
	since int
}

func (cert *Cert) ordinaryIn(holder books.Account) bool {
	return cert.Holder == holder && !cert.President && !cert.Pledged
}

// IndexOf is the number of one of the company's certificates.
func (c *Company) IndexOf(cert *Cert) (i int) {
	for &c.Certs[i] != cert {
		i++
	}
	return i
}

// places are where shares can be bought, in the order in which they are offered.
var places = [...]events.Place{events.IPO, events.Treasury, events.Pool}

// The kernel's own accounts, which follow the players'.
const (
	ipoAccount = iota
	poolAccount
	firstCompanyAccount
)

// IPO is the account of the shares that were never sold.
func (g *Game) IPO() books.Account { return g.books.Other(ipoAccount) }

// Pool is the account of the shares that were sold back.
func (g *Game) Pool() books.Account { return g.books.Other(poolAccount) }

// market is the account that sold shares go to.
func (g *Game) market() books.Account {
	if g.Rules.NoPool {
		return g.IPO()
	}
	return g.Pool()
}

// Holder is the account of a place where a company's shares lie.
func (g *Game) Holder(c *Company, place events.Place) (books.Account, bool) {
	switch place {
	case events.IPO:
		return g.IPO(), true
	case events.Pool:
		return g.Pool(), true
	case events.Treasury:
		return c.Account, true
	}
	return books.Box, false
}

// Held is the part of a company in an account.
func (g *Game) Held(a books.Account, c *Company) events.Percent {
	return events.Percent(g.books.Held(a, c.Stock()))
}

// Holding is the part of a company that a player holds.
func (g *Game) Holding(seat events.Seat, c *Company) events.Percent { return g.Held(books.Of(seat), c) }

// MoveCert hands a certificate to a new holder.
func (g *Game) MoveCert(c *Company, cert *Cert, to books.Account, why books.Reason) {
	g.books.Give(cert.Holder, to, c.Stock(), events.Shares(cert.Percent), why)
	g.Reassign(cert, to)
}

// Reassign moves a certificate without an entry in the books. It is for swaps of
// equal size, and for a lot that is entered as a whole.
func (g *Game) Reassign(cert *Cert, to books.Account) {
	g.arrivals++
	cert.Holder, cert.since = to, g.arrivals
}

// Ordinary lists an account's ordinary certificates, the one held longest first.
func (c *Company) Ordinary(holder books.Account) []*Cert {
	list := make([]*Cert, 0, len(c.Certs))
	for i := range c.Certs {
		if cert := &c.Certs[i]; cert.ordinaryIn(holder) {
			list = append(list, cert)
		}
	}
	slices.SortFunc(list, func(a, b *Cert) int { return a.since - b.since })
	return list
}

// PresidentsCert is the president's certificate, or nil if the company has none.
func (c *Company) PresidentsCert() *Cert {
	if c.Certs[0].President {
		return &c.Certs[0]
	}
	return nil
}

// Smallest is the smallest ordinary certificate in an account, or nil.
func (c *Company) Smallest(holder books.Account) *Cert {
	var found *Cert
	for i := range c.Certs {
		cert := &c.Certs[i]
		if !cert.ordinaryIn(holder) {
			continue
		}
		if found == nil || cert.Percent < found.Percent || cert.Percent == found.Percent && cert.since < found.since {
			found = cert
		}
	}
	return found
}

// Double is an account's ordinary certificate of more than one share, or nil.
func (c *Company) Double(holder books.Account) *Cert {
	for i := range c.Certs {
		if cert := &c.Certs[i]; cert.ordinaryIn(holder) && cert.Percent > c.Share {
			return cert
		}
	}
	return nil
}

// Singles lists an account's one-share certificates, up to a part of the company.
func (c *Company) Singles(holder books.Account, upTo events.Percent) []*Cert {
	list := slices.DeleteFunc(c.Ordinary(holder), func(cert *Cert) bool { return cert.Percent != c.Share })
	return list[:min(len(list), int(upTo/c.Share))]
}

// inSingles is the part of a company that an account holds in one-share certificates.
func (c *Company) inSingles(holder books.Account) events.Percent {
	var total events.Percent
	for _, cert := range c.Certs {
		if cert.ordinaryIn(holder) && cert.Percent == c.Share {
			total += cert.Percent
		}
	}
	return total
}

// Certificates is a player's count against the certificate limit, rounded up.
func (g *Game) Certificates(seat events.Seat) int { return int(math.Ceil(g.certLoad(seat))) }

func (g *Game) certLoad(seat events.Seat) (load float64) {
	holder := books.Of(seat)
	for i := range g.Companies {
		c := &g.Companies[i]
		if g.Held(holder, c) == 0 || c.Cell.In(fromCertLimit) {
			continue
		}
		for j := range c.Certs {
			if cert := &c.Certs[j]; cert.Holder == holder {
				load += c.weight(cert)
			}
		}
	}
	if g.Spec.PrivatesCount {
		for range g.privatesOf(seat) {
			load++
		}
	}
	return load
}

// weight is what one of a company's certificates counts against the limit.
func (c *Company) weight(cert *Cert) float64 {
	if cert.President {
		return math.Ceil(float64(c.CertWeight) / 100)
	}
	return float64(c.CertWeight) / 100
}
