package rail

import (
	"cmp"
	"iter"

	"scrip/events"
	"scrip/projection/internal/books"
)

// Sale is one sale by a player. This file makes one up from their certificates, and sellshares.go plays it.
type Sale struct {
	Seller  events.Seat
	Company *Company
	Percent events.Percent
	// Double is set if it holds a double certificate, and Presidency if it cuts
	// into the president's.
	Double, Presidency bool
	// Change is set if it takes only part of the president's certificate.
	Change bool
	// Heir is who becomes president by it, or NoSeat.
	Heir events.Seat
	// From is where the marker lay before it.
	From *Cell
	// Fee is what the bank keeps of the price.
	Fee events.Money
	// Reorders puts the companies still to operate in order again after it.
	Reorders bool

	// price is the share price that is paid, where that is not the present one.
	price events.Money
	// doubles counts the double certificates in it, under Rules.MixedCertificates, and
	// doublesAsked is the least that the seller asked for.
	doubles, doublesAsked int
}

// Proceeds is what the bank pays for the sale now.
func (s Sale) Proceeds() events.Money { return s.value(s.Percent) - s.Fee }

// value is what the bank pays for a part of the sale.
func (s Sale) value(part events.Percent) events.Money {
	return s.Company.Value(part, cmp.Or(s.price, s.Company.Price()))
}

// sale checks what holds for every sale by a player, forced or not.
func (g *Game) sale(seller events.Seat, c *Company, percent events.Percent, doubles int) (Sale, Refusal) {
	p, held := g.Player(seller), g.Holding(seller, c)
	sale := Sale{Seller: seller, Company: c, Percent: percent, Heir: events.NoSeat, From: c.Cell}
	switch pooled := g.Held(g.Pool(), c); {
	case c.Cell == nil:
		return sale, g.Refuse(NotHeld, "%v has no price, so it cannot be sold.", c)
	case percent <= 0 || percent > held || percent%c.Share != 0:
		return sale, g.Refuse(NotHeld, "%v cannot sell %d%% of %v: %v holds %d%%, in shares of %d%%.", p, percent, c, p, held, c.Share)
	case pooled+percent > c.PoolLimit && !g.Rules.NoPool:
		return sale, g.Refuse(PoolFull, "The pool holds %d%% of %v, so %d%% more would be over its limit of %d%%.", pooled, c, percent, c.PoolLimit)
	}
	if price := adjust(g, g.Rules.Adjust.SalePrice, sale, c.Price()); price != c.Price() {
		sale.price = price
	}
	sale.Fee = min(g.Rules.SaleFee*events.Money(percent/c.Share), sale.Proceeds())
	if seller == c.President && c.PresidentsCert().Holder != g.Pool() {
		sale.Heir = g.heir(c, held-percent)
		sale.Presidency = held-percent < c.PresidentsCert().Percent
		sale.Change = sale.Presidency && percent < held && (!g.Rules.KeepsOwnShare || c.inSingles(books.Of(seller)) < held-percent)
	}
	if refused := g.pickCerts(&sale, doubles); refused != nil {
		return sale, refused
	}
	return sale, check(g, g.Rules.May.Sell, sale)
}

// pickCerts works out whether a sale can be made up of the seller's certificates.
func (g *Game) pickCerts(sale *Sale, doubles int) Refusal {
	c, p, holder := sale.Company, g.Player(sale.Seller), books.Of(sale.Seller)
	double := c.Double(holder)
	sale.Double = doubles > 0 || c.inSingles(holder) < sale.Percent && double != nil
	switch {
	case sale.Presidency && sale.Heir == events.NoSeat:
		return g.Refuse(noHeir, "%v cannot sell the presidency of %v: nobody else holds %d%%.", p, c, c.PresidentsCert().Percent)
	case g.Rules.MixedCertificates:
		return g.pickMixed(sale, doubles)
	case sale.Double && (double == nil || doubles > 1 || double.Percent > sale.Percent):
		return g.Refuse(NotHeld, "%v cannot make up %d%% of %v with a double certificate, which is sold only whole.", p, sale.Percent, c)
	case sale.Change && g.Rules.KeepsOwnShare && sale.Double:
		return g.Refuse(NotHeld, "%v can sell half the president's certificate of %v only while holding nothing else of it.", p, c)
	case sale.Change && !g.canMakeChange(c, sale.Heir):
		return g.Refuse(NotHeld, "%v cannot keep one share of %v: the new president has only a double certificate to give.", p, c)
	}
	return nil
}

// canMakeChange reports whether a president who sells part of their certificate
// can be given single shares for the rest, by the heir or by the pool.
func (g *Game) canMakeChange(c *Company, heir events.Seat) bool {
	return c.inSingles(books.Of(heir)) >= c.PresidentsCert().Percent || c.inSingles(g.market()) > 0
}

// PossibleSales yields every sale of a company that a player could make up, smallest first.
// Call it only while the game is quiet.
func (g *Game) PossibleSales(seller events.Seat, c *Company) iter.Seq[Sale] {
	return func(yield func(Sale) bool) {
		for percent := c.Share; percent <= g.Holding(seller, c); percent += c.Share {
			if g.Rules.MixedCertificates {
				if !g.mixedSales(seller, c, percent, yield) {
					return
				}
				continue
			}
			sale, refused := g.sale(seller, c, percent, 0)
			if refused == nil && !yield(sale) {
				return
			}
			if sale.Double || c.Double(books.Of(seller)) == nil {
				continue
			}
			if sale, refused = g.sale(seller, c, percent, 1); refused == nil && !yield(sale) {
				return
			}
		}
	}
}

// Needed refuses a sale that would raise enough without its smallest certificate.
func (g *Game) Needed(sale Sale, short events.Money) Refusal {
	c, holder := sale.Company, books.Of(sale.Seller)
	smallest := c.Share
	switch {
	case g.Rules.MixedCertificates:
		smallest = sale.smallestMixed()
	case sale.Double && (sale.Percent == c.Double(holder).Percent || c.inSingles(holder) == 0):
		smallest = c.Double(holder).Percent
	case sale.Presidency && g.singlesIn(sale) == 0:
		smallest = c.PresidentsCert().Percent
	}
	if sale.Proceeds()+sale.Fee-sale.value(smallest) >= short {
		return g.Refuse(NeedlessSale, "%v lacks %v, so a sale for %v is more than is needed.", g.Player(sale.Seller), max(short, 0), sale.Proceeds())
	}
	return nil
}
