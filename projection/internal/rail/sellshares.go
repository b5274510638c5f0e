package rail

import (
	"cmp"
	"iter"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/refusal"
)

// The rules on selling shares.
var (
	NotHeld      = refusal.NewRule("lot-not-held", "A sale is of whole shares that the seller holds, in a company that has a price.")
	TooEarly     = refusal.NewRule("too-early-to-sell", "Shares cannot be sold in the first stock round, or in some titles before the company has operated.")
	PoolFull     = refusal.NewRule("pool-limit", "The pool takes shares only up to its limit.")
	noHeir       = refusal.NewRule("no-new-president", "The president's certificate is sold only if another player holds enough to take it over.")
	saleOrder    = refusal.NewRule("sale-out-of-order", "A title says whether sales may follow the purchase of a stock turn.")
	OneSaleOnly  = refusal.NewRule("one-sale", "Some titles allow one sale of each company a turn.")
	NeedlessSale = refusal.NewRule("needless-sale", "In an operating round shares are sold only to raise money that is owed, and no more than is needed.")
)

// Sale is one sale by a player.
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

// Sell carries out a sale: payment, certificates, presidency, and the fall in price.
func (g *Game) Sell(sale Sale) {
	c, holder := sale.Company, books.Of(sale.Seller)
	notify(g, g.Rules.On.Selling, sale)
	g.Narrate("%v sells %d%% of %v for %v.", g.Player(sale.Seller), sale.Percent, c, sale.Proceeds())
	if g.books.Narrating() && sale.Fee > 0 {
		g.Because("%s, less a fee of %v: %v", g.shareSum(c, sale.Percent, sale.Proceeds()+sale.Fee), sale.Fee, sale.Proceeds())
	} else if g.books.Narrating() {
		g.Because("%s", g.shareSum(c, sale.Percent, sale.Proceeds()))
	}
	g.Pay(books.Bank, holder, sale.Proceeds(), "share sale", c)
	g.poolCerts(sale)
	g.books.Give(holder, g.market(), c.Stock(), events.Shares(sale.Percent), "share sale")
	g.SettlePresidency(c)
	g.MoveMarker(c, CertificateSold, adjust(g, g.Rules.Adjust.Drops, sale, int(sale.Percent/c.Share)))
	if sale.Reorders {
		g.Reorder()
	}
	notify(g, g.Rules.On.Sold, sale)
}

// poolCerts puts a sale's certificates in the pool. A president who sells into
// their certificate swaps it, puts in all they hold, and takes back the change.
func (g *Game) poolCerts(sale Sale) {
	c, holder := sale.Company, books.Of(sale.Seller)
	var certs []*Cert
	switch {
	case g.Rules.MixedCertificates:
		g.poolMixed(sale)
		return
	case sale.Presidency:
		kept := c.Singles(holder, c.inSingles(holder))[g.singlesIn(sale)/c.Share:]
		g.ChangePresident(c, sale.Heir)
		certs = slices.DeleteFunc(c.Ordinary(holder), func(cert *Cert) bool { return slices.Contains(kept, cert) })
	case sale.Double:
		certs = append(c.Singles(holder, sale.Percent-c.Double(holder).Percent), c.Double(holder))
	default:
		certs = c.Singles(holder, sale.Percent)
	}
	for _, cert := range certs {
		g.Reassign(cert, g.market())
	}
	if sale.Change {
		for _, change := range c.Singles(g.market(), g.Holding(sale.Seller, c)-sale.Percent) {
			g.Reassign(change, holder)
		}
	}
}

// singlesIn is how much of a sale that cuts into the president's certificate is
// the seller's one-share certificates.
func (g *Game) singlesIn(sale Sale) events.Percent {
	singles := sale.Company.inSingles(books.Of(sale.Seller))
	if sale.Change {
		return singles
	}
	return singles - (g.Holding(sale.Seller, sale.Company) - sale.Percent)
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

// MaySellNow checks what a stock turn allows, whatever the size of the sale.
func (g *Game) MaySellNow(seller events.Seat, c *Company) Refusal {
	turn, order := &g.Stock.Turn, g.Rules.SaleOrder
	switch {
	case c.FreelySold:
	case g.Number == 1 && !g.Auction.LiftedBan:
		return g.Refuse(TooEarly, "The first stock round allows no sales.")
	case g.Rules.OneSaleATurn && turn.Sold.Has(c):
		return g.Refuse(OneSaleOnly, "%v has already sold %v in this turn.", g.Player(seller), c)
	}
	if turn.Purchases > 0 && (order == SellThenBuy || order == SellBeforeOrAfter && turn.SoldFirst) {
		return g.Refuse(saleOrder, "%v cannot sell after this turn's purchase.", g.Player(seller))
	}
	return nil
}

func (g *Game) canSellSome(seller events.Seat, c *Company) (can bool) {
	if g.Holding(seller, c) == 0 {
		return false
	}
	defer g.Quietly()()
	if g.MaySellNow(seller, c) != nil {
		return false
	}
	for range g.PossibleSales(seller, c) {
		return true
	}
	return false
}

// SaleOf checks the sale that an event names.
func (g *Game) SaleOf(by events.Seat, e *events.SellShares) (Sale, Refusal) {
	c, refused := g.FindCompany(e.Company)
	if refused != nil {
		return Sale{}, refused
	}
	if e.Double {
		return g.sale(by, c, e.Percent, max(1, e.Doubles))
	}
	return g.sale(by, c, e.Percent, e.Doubles)
}

// CountSale notes a sale in a stock turn.
func (g *Game) CountSale(by events.Seat, c *Company) {
	g.Stock.Turn.Sold.Add(c)
	g.Player(by).Sold.Add(c)
}

func planSellShares(g *Game, by events.Seat, e *events.SellShares) (Effect, Refusal) {
	sale, refused := g.SaleOf(by, e)
	if refused != nil {
		return nil, refused
	}
	if refused := g.MaySellNow(by, sale.Company); refused != nil {
		return nil, refused
	}
	if refused := g.checkSaleIsEnough(sale); refused != nil {
		return nil, refused
	}
	return func() {
		g.CountSale(by, sale.Company)
		g.Sell(sale)
	}, nil
}

// Sales offers every sale that a player might make.
func (o *Offers) Sales(seller events.Seat) {
	for i := range o.g.Companies {
		for sale := range o.g.PossibleSales(seller, &o.g.Companies[i]) {
			if o.g.Rules.MixedCertificates {
				o.mixedSale(sale)
				continue
			}
			e := &events.SellShares{Company: sale.Company.ID, Percent: sale.Percent, Double: sale.Double}
			if !o.LeaveUnchecked(seller, e) {
				o.AddFor(seller, e, "for %v", sale.Proceeds())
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
