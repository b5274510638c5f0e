package rail

import (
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
			o.AddOneOfMany(seller, e, "for %v", sale.Proceeds())
		}
	}
}
