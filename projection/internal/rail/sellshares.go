package rail

import (
	"iter"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/refusal"
)

// The rules on selling shares.
var (
	NotHeld     = refusal.NewRule("lot-not-held", "A sale is of whole shares that the seller holds, in a company that has a price.")
	TooEarly    = refusal.NewRule("too-early-to-sell", "Shares cannot be sold in the first stock round, or in some titles before the company has operated.")
	PoolFull    = refusal.NewRule("pool-limit", "The pool takes shares only up to its limit.")
	noHeir      = refusal.NewRule("no-new-president", "The president's certificate is sold only if another player holds enough to take it over.")
	saleOrder   = refusal.NewRule("sale-out-of-order", "A title says whether sales may follow the purchase of a stock turn.")
	oneSaleOnly = refusal.NewRule("one-sale", "Some titles allow one sale of each company a turn.")
)

// Lot is one sale by a player.
type Lot struct {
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
	// Reorders puts the companies still to operate in order again after it.
	Reorders bool
}

// proceeds is what the bank pays for the lot now.
func (l Lot) proceeds() events.Money { return l.Company.Value(l.Percent, l.Company.Price()) }

// lot checks what holds for every sale by a player, forced or not.
func (g *Game) lot(seller events.Seat, c *Company, percent events.Percent, double bool) (Lot, No) {
	p, held := g.Player(seller), g.Holding(seller, c)
	lot := Lot{Seller: seller, Company: c, Percent: percent, Heir: events.NoSeat, From: c.Cell}
	switch pooled := g.Held(g.Pool(), c); {
	case c.Cell == nil:
		return lot, g.Refuse(NotHeld, "%v has no price, so it cannot be sold.", c)
	case percent <= 0 || percent > held || percent%c.Share != 0:
		return lot, g.Refuse(NotHeld, "%v cannot sell %d%% of %v: %v holds %d%%, in shares of %d%%.", p, percent, c, p, held, c.Share)
	case pooled+percent > c.PoolLimit:
		return lot, g.Refuse(PoolFull, "The pool holds %d%% of %v, so %d%% more would be over its limit of %d%%.", pooled, c, percent, c.PoolLimit)
	}
	if seller == c.President {
		lot.Heir = g.heir(c, held-percent)
		lot.Presidency = held-percent < c.PresidentsCert().Percent
		lot.Change = lot.Presidency && percent < held && (!g.Rules.KeepsOwnShare || c.inSingles(books.Of(seller)) < held-percent)
	}
	if no := g.pickCerts(&lot, double); no != nil {
		return lot, no
	}
	if g.Rules.MaySell != nil {
		return lot, g.Rules.MaySell(g, lot)
	}
	return lot, nil
}

// pickCerts works out whether a lot can be made up of the seller's certificates.
func (g *Game) pickCerts(lot *Lot, wantDouble bool) No {
	c, p, holder := lot.Company, g.Player(lot.Seller), books.Of(lot.Seller)
	double := c.Double(holder)
	lot.Double = wantDouble || c.inSingles(holder) < lot.Percent && double != nil
	switch {
	case lot.Presidency && lot.Heir == events.NoSeat:
		return g.Refuse(noHeir, "%v cannot sell the presidency of %v: nobody else holds %d%%.", p, c, c.PresidentsCert().Percent)
	case lot.Double && (double == nil || double.Percent > lot.Percent):
		return g.Refuse(NotHeld, "%v cannot make up %d%% of %v with a double certificate, which is sold only whole.", p, lot.Percent, c)
	case lot.Change && g.Rules.KeepsOwnShare && lot.Double:
		return g.Refuse(NotHeld, "%v can sell half the president's certificate of %v only while holding nothing else of it.", p, c)
	case lot.Change && !g.canMakeChange(c, lot.Heir):
		return g.Refuse(NotHeld, "%v cannot keep one share of %v: the new president has only a double certificate to give.", p, c)
	}
	return nil
}

// canMakeChange reports whether a president who sells part of their certificate
// can be given single shares for the rest, by the heir or by the pool.
func (g *Game) canMakeChange(c *Company, heir events.Seat) bool {
	return c.inSingles(books.Of(heir)) >= c.PresidentsCert().Percent || c.inSingles(g.Pool()) > 0
}

// Sell carries out a sale: payment, certificates, presidency, and the fall in price.
func (g *Game) Sell(lot Lot) {
	c, holder := lot.Company, books.Of(lot.Seller)
	tell(g, g.Rules.Selling, lot)
	g.Say("%v sells %d%% of %v for %v.", g.Player(lot.Seller), lot.Percent, c, lot.proceeds())
	g.Pay(books.Bank, holder, lot.proceeds(), "share sale", c)
	g.poolCerts(lot)
	g.books.Give(holder, g.Pool(), c.Stock(), events.Shares(lot.Percent), "share sale")
	g.SettlePresidency(c)
	drops := int(lot.Percent / c.Share)
	if g.Rules.Drops != nil {
		drops = g.Rules.Drops(lot)
	}
	g.MoveMarker(c, CertificateSold, drops)
	if lot.Reorders {
		g.Reorder()
	}
	tell(g, g.Rules.Sold, lot)
}

// poolCerts puts a lot's certificates in the pool. A president who sells into
// their certificate swaps it, puts in all they hold, and takes back the change.
func (g *Game) poolCerts(lot Lot) {
	c, holder := lot.Company, books.Of(lot.Seller)
	var certs []*Cert
	switch {
	case lot.Presidency:
		kept := c.Singles(holder, c.inSingles(holder))[g.singlesIn(lot)/c.Share:]
		g.changePresident(c, lot.Heir)
		certs = slices.DeleteFunc(c.Ordinary(holder), func(cert *Cert) bool { return slices.Contains(kept, cert) })
	case lot.Double:
		certs = append(c.Singles(holder, lot.Percent-c.Double(holder).Percent), c.Double(holder))
	default:
		certs = c.Singles(holder, lot.Percent)
	}
	for _, cert := range certs {
		g.Hand(cert, g.Pool())
	}
	if lot.Change {
		for _, change := range c.Singles(g.Pool(), g.Holding(lot.Seller, c)-lot.Percent) {
			g.Hand(change, holder)
		}
	}
}

// singlesIn is how much of a lot that cuts into the president's certificate is
// the seller's one-share certificates.
func (g *Game) singlesIn(lot Lot) events.Percent {
	singles := lot.Company.inSingles(books.Of(lot.Seller))
	if lot.Change {
		return singles
	}
	return singles - (g.Holding(lot.Seller, lot.Company) - lot.Percent)
}

// Lots yields every lot of a company that a player could make up, smallest first.
// Call it only while the game is quiet.
func (g *Game) Lots(seller events.Seat, c *Company) iter.Seq[Lot] {
	return func(yield func(Lot) bool) {
		for percent := c.Share; percent <= g.Holding(seller, c); percent += c.Share {
			lot, no := g.lot(seller, c, percent, false)
			if no == nil && !yield(lot) {
				return
			}
			if lot.Double || c.Double(books.Of(seller)) == nil {
				continue
			}
			if lot, no = g.lot(seller, c, percent, true); no == nil && !yield(lot) {
				return
			}
		}
	}
}

// MaySellNow checks what a stock turn allows, whatever the size of the sale.
func (g *Game) MaySellNow(seller events.Seat, c *Company) No {
	turn, order := &g.Stock.Turn, g.Rules.SaleOrder
	switch {
	case c.FreelySold:
	case g.Number == 1 && !g.Auction.liftedBan:
		return g.Refuse(TooEarly, "The first stock round allows no sales.")
	case g.Rules.OneSaleATurn && turn.Sold.Has(c):
		return g.Refuse(oneSaleOnly, "%v has already sold %v in this turn.", g.Player(seller), c)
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
	for range g.Lots(seller, c) {
		return true
	}
	return false
}

// LotOf checks the lot that an event names.
func (g *Game) LotOf(by events.Seat, e *events.SellShares) (Lot, No) {
	c, no := g.FindCompany(e.Company)
	if no != nil {
		return Lot{}, no
	}
	return g.lot(by, c, e.Percent, e.Double)
}

// CountSale notes a sale in a stock turn.
func (g *Game) CountSale(by events.Seat, c *Company) {
	g.Stock.Turn.Sold.Add(c)
	g.Player(by).Sold.Add(c)
}

func planSellShares(g *Game, by events.Seat, e *events.SellShares) (Effect, No) {
	lot, no := g.LotOf(by, e)
	if no != nil {
		return nil, no
	}
	if no := g.MaySellNow(by, lot.Company); no != nil {
		return nil, no
	}
	return func() {
		g.CountSale(by, lot.Company)
		g.Sell(lot)
	}, nil
}

// Sales offers every sale that a player might make.
func (o *Offers) Sales(seller events.Seat) {
	for i := range o.g.Companies {
		for lot := range o.g.Lots(seller, &o.g.Companies[i]) {
			e := &events.SellShares{Company: lot.Company.ID, Percent: lot.Percent, Double: lot.Double}
			o.AddFor(seller, e, "for %v", lot.proceeds())
		}
	}
}
