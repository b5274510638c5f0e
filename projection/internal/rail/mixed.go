package rail

import (
	"fmt"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/books"
)

// This file has the rules of Rules.MixedCertificates. A company's ordinary
// certificates are then singles, of one share, and any number of doubles, and the
// president's is the size of a double.

// mix counts some ordinary certificates by their size.
type mix struct{ singles, doubles int }

// The two ways to pay for a president's certificate.
var (
	oneDouble  = mix{doubles: 1}
	twoSingles = mix{singles: 2}
)

func (m mix) plus(more mix) mix { return mix{m.singles + more.singles, m.doubles + more.doubles} }

// holds reports whether some certificates can be taken from these.
func (m mix) holds(part mix) bool {
	return part.singles >= 0 && part.singles <= m.singles && part.doubles <= m.doubles
}

func (c *Company) mixIn(holder books.Account) (held mix) {
	for i := range c.Certs {
		switch cert := &c.Certs[i]; {
		case !cert.ordinaryIn(holder):
		case cert.Percent == c.Share:
			held.singles++
		default:
			held.doubles++
		}
	}
	return held
}

// certsOf picks a mix from an account's certificates, those held longest first.
func (c *Company) certsOf(holder books.Account, wanted mix) []*Cert {
	doubles := slices.DeleteFunc(c.Ordinary(holder), func(cert *Cert) bool { return cert.Percent == c.Share })
	return append(c.Singles(holder, c.Share*events.Percent(wanted.singles)), doubles[:wanted.doubles]...)
}

// mix is the certificates that a sale puts in the pool.
func (s Sale) mix() mix { return mix{int(s.Percent/s.Company.Share) - 2*s.doubles, s.doubles} }

// swaps lists what a sale's heir could give for the presidency, such that the seller
// then holds the certificates that are sold. With no heir, that is nothing at best.
func (s Sale) swaps() (ways []mix) {
	c := s.Company
	own := c.mixIn(books.Of(s.Seller))
	if s.Heir == events.NoSeat {
		if own.holds(s.mix()) {
			return []mix{{}}
		}
		return nil
	}
	for _, way := range []mix{oneDouble, twoSingles} {
		if c.mixIn(books.Of(s.Heir)).holds(way) && own.plus(way).holds(s.mix()) {
			ways = append(ways, way)
		}
	}
	return ways
}

// pickMixed makes a sale up with as few doubles as will do, from the number asked for.
func (g *Game) pickMixed(sale *Sale, asked int) Refusal {
	for sale.doubles = max(asked, 0); sale.doubles <= int(sale.Percent/sale.Company.Share)/2; sale.doubles++ {
		if len(sale.swaps()) > 0 {
			sale.Double, sale.doublesAsked = sale.doubles > 0, asked
			return nil
		}
	}
	p, c := g.Player(sale.Seller), sale.Company
	switch {
	case asked > 0:
		return g.Refuse(NotHeld, "%v cannot make up %d%% of %v with %d of its %d%% certificates.", p, sale.Percent, c, asked, 2*c.Share)
	case sale.Heir != events.NoSeat:
		return g.Refuse(NotHeld, "%v cannot make up %d%% of %v in whole certificates, with those that %v could give for the presidency.",
			p, sale.Percent, c, g.Player(sale.Heir))
	}
	return g.Refuse(NotHeld, "%v cannot make up %d%% of %v in whole certificates.", p, sale.Percent, c)
}

// mixedSales yields each way to make up a sale, and reports whether more are wanted.
func (g *Game) mixedSales(seller events.Seat, c *Company, percent events.Percent, yield func(Sale) bool) bool {
	sale, refused := g.sale(seller, c, percent, 0)
	for ; refused == nil; sale, refused = g.sale(seller, c, percent, sale.doubles+1) {
		if !yield(sale) {
			return false
		}
	}
	return true
}

// mixedSale offers a sale. Its words name the doubles only where fewer would do.
func (o *Offers) mixedSale(sale Sale) {
	c := sale.Company
	e := &events.SellShares{Company: c.ID, Percent: sale.Percent, Double: sale.doublesAsked == 1}
	if sale.doublesAsked > 1 {
		e.Doubles = sale.doubles
	}
	if o.AddOneOfMany(sale.Seller, e, "for %v", sale.Proceeds()) && sale.Double && !o.movesOnly {
		sizes := append(slices.Repeat([]string{fmt.Sprint(2 * c.Share)}, sale.doubles), slices.Repeat([]string{fmt.Sprint(c.Share)}, sale.mix().singles)...)
		o.Remark(", as %s%%", strings.Join(sizes, "% + "))
	}
}

// poolMixed changes the president, if the sale does that, and then pools its certificates.
func (g *Game) poolMixed(sale Sale) {
	c := sale.Company
	switch ways := sale.swaps(); {
	case sale.Heir == events.NoSeat:
	case len(ways) == 1:
		g.swapPresident(c, sale.Heir, c.certsOf(books.Of(sale.Heir), ways[0]))
	default:
		g.ChangePresident(c, sale.Heir)
	}
	for _, cert := range c.certsOf(books.Of(sale.Seller), sale.mix()) {
		g.Reassign(cert, g.Pool())
	}
}

// smallestMixed is the size of the smallest certificate in a sale, as the seller held it.
func (s Sale) smallestMixed() events.Percent {
	c := s.Company
	if s.mix().singles == 0 || c.mixIn(books.Of(s.Seller)) == (mix{}) {
		return 2 * c.Share
	}
	return c.Share
}

// nextCert is the certificate that a buyer who names no size gets from an account, or nil.
func (g *Game) nextCert(c *Company, holder books.Account) *Cert {
	smallest := c.Smallest(holder)
	switch {
	case !g.Rules.MixedCertificates:
		return smallest
	case smallest == nil:
		return g.pooledDouble(c, holder)
	case holder == g.IPO():
		return &c.Certs[slices.IndexFunc(c.Certs, func(cert Cert) bool { return cert.ordinaryIn(holder) })]
	}
	return smallest
}

// pooledDouble is the double that a buyer may pick from an account, or nil. Only the
// pool lets a buyer pick, and there a president's certificate goes first.
func (g *Game) pooledDouble(c *Company, holder books.Account) *Cert {
	switch president := c.PresidentsCert(); {
	case !g.Rules.MixedCertificates || holder != g.Pool():
		return nil
	case president != nil && president.Holder == holder:
		return president
	}
	return c.Double(holder)
}
