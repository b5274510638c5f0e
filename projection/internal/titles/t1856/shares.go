package t1856

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
	"scrip/projection/view"
	"scrip/variants"
)

// The national has fewShares, unless more than that are given out as it forms.
const (
	fewShares  = 10
	manyShares = 20
)

var payFirst = refusal.NewRule("president-pays-first", "A president of the national who got only one share has to buy the other half of that certificate before anything else.")

// certificateSizes lists those of a company of so many shares, the president's first.
func certificateSizes(shares int) []events.Percent {
	sizes := slices.Repeat([]events.Percent{events.Percent(100 / shares)}, shares-1)
	sizes[0] *= 2
	return sizes
}

// allot works out how many shares of the national each player and the pool get:
// one for every two, while any are left. The players' odd shares count for the pool.
func allot(g *rail.Game) (bySeat [rail.MaxPlayers]int, pool, total int) {
	held := func(a books.Account) (shares int) {
		for _, i := range stateOf(g).merger.absorbed {
			c := &g.Companies[i]
			shares += int(g.Held(a, c) / c.Share)
		}
		return shares
	}
	pooled := held(g.Pool())
	for _, seat := range seatsFrom(g) {
		shares := held(books.Of(seat))
		bySeat[seat] = min(shares/2, manyShares-total)
		pooled, total = pooled+shares%2, total+bySeat[seat]
	}
	pool = min(pooled/2, manyShares-total)
	return bySeat, pool, total + pool
}

// exchangeShares deals the national's certificates, from the back of its IPO.
func exchangeShares(g *rail.Game, n *rail.Company) {
	bySeat, pool, total := allot(g)
	if total > fewShares {
		splitShares(g, n)
	}
	seats := seatsFrom(g)
	n.President = slices.MaxFunc(seats, func(a, b events.Seat) int { return cmp.Compare(bySeat[a], bySeat[b]) })
	g.MoveCert(n, n.PresidentsCert(), books.Of(n.President), "merger")
	for _, seat := range seats {
		singles := bySeat[seat]
		if singles > 0 {
			g.Narrate("%v gets %d%% of %v.", g.Player(seat), events.Percent(singles)*n.Share, n)
		}
		if seat == n.President {
			singles -= 2
		}
		for range singles {
			dealFromBack(g, n, books.Of(seat), 1)
		}
	}
	if pool > 0 {
		g.Narrate("The pool gets %d%% of %v.", events.Percent(pool)*n.Share, n)
		dealFromBack(g, n, g.Pool(), pool)
	}
	g.Narrate("%v is president of %v.", g.Player(n.President), n)
	if s := stateOf(g); bySeat[n.President] < 2 {
		g.Narrate("%v has to pay for the other half of the president's certificate in the next stock round.", g.Player(n.President))
		g.Books().Give(books.Of(n.President), unpaidAccount(g), n.Stock(), events.Shares(n.Share), "merger")
		s.Unpaid, s.UnpaidBy = true, n.President
	}
}

func splitShares(g *rail.Game, n *rail.Company) {
	sizes := certificateSizes(manyShares)
	n.Certs, n.Share, n.PricedPer, n.CertWeight = make([]rail.Cert, len(sizes)), sizes[1], sizes[1], 50
	for i, size := range sizes {
		n.Certs[i] = rail.Cert{Percent: size, President: i == 0}
		g.Reassign(&n.Certs[i], g.IPO())
	}
	g.Narrate("%v has %d shares of %d%%, and its price is that of one.", n, manyShares, n.Share)
}

func dealFromBack(g *rail.Game, n *rail.Company, to books.Account, count int) {
	unsold := n.Ordinary(g.IPO())
	for _, cert := range unsold[max(0, len(unsold)-count):] {
		g.MoveCert(n, cert, to, "merger")
	}
}

// unpaidAccount holds the half of the president's certificate that is yet to be paid for.
func unpaidAccount(g *rail.Game) books.Account { return g.Account(0) }

func owesHalf(g *rail.Game, seat events.Seat) bool {
	return stateOf(g).Unpaid && stateOf(g).UnpaidBy == seat
}

func payHalfFirst(g *rail.Game, seat events.Seat) rail.Refusal {
	if owesHalf(g, seat) {
		return g.Refuse(payFirst, "%v has to buy a share of %v first, to complete the president's certificate.", g.Player(seat), national(g))
	}
	return nil
}

func mayStart(g *rail.Game, by events.Seat, c *rail.Company) rail.Refusal {
	if isNational(g, c) {
		return g.Refuse(rail.CannotStart, "%v cannot be started: it forms from the companies that cannot repay their loans.", c)
	}
	return payHalfFirst(g, by)
}

func mayBuy(g *rail.Game, by events.Seat, c *rail.Company, cert *rail.Cert) rail.Refusal {
	switch pooled := g.Held(g.Pool(), c); {
	case !isNational(g, c):
		return payHalfFirst(g, by)
	case cert.Holder == g.IPO() && pooled > c.PoolLimit && !c.Cell.In(variants.OrangeZone):
		return g.Refuse(rail.PoolFull, "The pool holds %d%% of %v, so its shares have to be bought from there.", pooled, c)
	}
	return nil
}

// stockStep is the usual stock turn, but for the president who has half a certificate to pay for.
func stockStep() *rail.Step {
	step := rail.StockStep.With(rail.On(planOtherHalf))
	step.Pass = func(g *rail.Game) (rail.Effect, rail.Refusal) {
		if refused := payHalfFirst(g, g.Stock.Seat); refused != nil {
			return nil, refused
		}
		return rail.StockStep.Pass(g)
	}
	step.ExactTask = func(g *rail.Game) string {
		if owesHalf(g, g.Stock.Seat) {
			return "buy a share of " + national(g).String() + ", to complete the president's certificate"
		}
		return rail.StockStep.ExactTask(g)
	}
	step.Skip = failToPayHalf
	return step
}

// planOtherHalf takes the purchase of a second share of the national, by anybody,
// for the unpaid half. The certificate that is named stays where it is.
func planOtherHalf(g *rail.Game, by events.Seat, e *events.BuyShare) (rail.Effect, rail.Refusal) {
	s, n := stateOf(g), national(g)
	if !s.Unpaid || e.Company != n.ID || g.Holding(by, n) != n.Share {
		return nil, nil
	}
	if _, refused := rail.StockStep.Check(g, by, e); refused != nil {
		return nil, refused
	}
	return func() {
		cert, _ := g.OnOffer(n, e.From)
		price := g.SharePrice(n, cert)
		g.Narrate("%v pays %v for the other half of the president's certificate of %v.", g.Player(by), price, n)
		g.CountPurchase(n)
		g.Because("the unpaid half of the president's certificate costs as much as a share from the %s: %v", e.From.Label(), price)
		g.Pay(books.Of(by), books.Bank, price, "share purchase", n)
		g.Books().Give(unpaidAccount(g), books.Of(by), n.Stock(), events.Shares(n.Share), "share purchase")
		if s.Unpaid = false; by != n.President {
			g.Reassign(n.Smallest(books.Of(by)), books.Of(n.President))
			g.Reassign(n.PresidentsCert(), books.Of(by))
			n.President = by
			g.Narrate("%v becomes president of %v.", g.Player(by), n)
		}
	}, nil
}

// failToPayHalf ends the game if that president, who can do nothing, cannot pay for a share.
func failToPayHalf(g *rail.Game) {
	seat, n := g.Stock.Seat, national(g)
	affordable := func(from events.Place) bool {
		cert, refused := g.OnOffer(n, from)
		return refused == nil && g.SharePrice(n, cert) <= g.Cash(seat)
	}
	if owesHalf(g, seat) && !affordable(events.IPO) && !affordable(events.Pool) {
		g.Narrate("%v cannot pay for the other half of the president's certificate of %v.", g.Player(seat), n)
		g.EndNow(g.Player(seat).String() + " went bankrupt")
	}
}

// forgiveUnpaidHalf keeps the books true where a correction has given the national
// a new president, who has handed over two whole shares.
func forgiveUnpaidHalf(g *rail.Game, c *rail.Company) {
	if s := stateOf(g); s.Unpaid && isNational(g, c) {
		g.Books().Give(unpaidAccount(g), books.Of(s.UnpaidBy), c.Stock(), events.Shares(c.Share), "change of president")
		s.Unpaid = false
	}
}

var keepOne = refusal.NewRule("keep-one-share", "A player who has bought a share may not sell all their shares of that company in the same turn.")

// keepsOneBought refuses the sale of all shares of the company that this turn has bought.
func keepsOneBought(g *rail.Game, sale rail.Sale) rail.Refusal {
	if c := sale.Company; g.Round == view.StockRound && g.Stock.Turn.Shares.Has(c) && sale.Percent == g.Holding(sale.Seller, c) {
		return g.Refuse(keepOne, "%v has bought %v in this turn, and has to keep a share of it.", g.Player(sale.Seller), c)
	}
	return nil
}
