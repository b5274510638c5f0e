package parts

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
)

// The rules on raising money for a train.
var (
	KeepPresidency = refusal.NewRule("forced-sale-presidency", "A forced sale may not change the president of the company that is buying, or in some titles of any company.")
	NotBankrupt    = refusal.NewRule("not-bankrupt", "Bankruptcy is only for a president who cannot raise the price of a compulsory train by any means.")
)

// mayBeForced checks a president's sale for a train, apart from its size.
func (t Trains) mayBeForced(g *rail.Game, sale rail.Sale) rail.Refusal {
	switch c := sale.Company; {
	case sale.Heir != events.NoSeat && (t.KeepPresidents || c == g.Operating()):
		return g.Refuse(KeepPresidency, "That sale would make %v president of %v.", g.Player(sale.Heir), c)
	case g.Rules.OneSaleATurn && g.Op.Turn.Sold.Has(c):
		return g.Refuse(rail.OneSaleOnly, "%v has already sold %v for this train.", g.Player(sale.Seller), c)
	}
	return nil
}

func (t Trains) planForcedSale(g *rail.Game, by events.Seat, e *events.SellShares) (rail.Effect, rail.Refusal) {
	c := g.Operating()
	if !g.MustBuy(c) {
		return nil, g.Refuse(rail.NeedlessSale, "%v does not have to buy a train, so its president cannot sell shares now.", c)
	}
	sale, refused := g.SaleOf(by, e)
	if refused != nil {
		return nil, refused
	}
	if refused := t.mayBeForced(g, sale); refused != nil {
		return nil, refused
	}

	if refused := g.Needed(sale, Shortfall(g, c, t.RaisesFor(g, c))); refused != nil {
		return nil, refused
	}
	return func() {
		g.Op.Turn.Sold.Add(sale.Company)
		g.Op.Turn.SalePrice = sale.Company.Value(sale.Company.Share, sale.Company.Price())
		sale.Reorders = true
		g.Sell(sale)
	}, nil
}

// CouldRaise is the most that a company and its president could pay for a train.
func (t Trains) CouldRaise(g *rail.Game, c *rail.Company) events.Money {
	return g.Treasury(c) + g.Cash(c.President) + saleCheck(t.mayBeForced).couldRaise(g, c.President)
}

func (t Trains) planBankrupt(g *rail.Game, by events.Seat, e *events.Bankrupt) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	switch {
	case refused != nil:
		return nil, refused
	case !g.MustBuy(c):
		return nil, g.Refuse(NotBankrupt, "%v does not have to buy a train.", c)
	case t.CouldRaise(g, c) >= g.CheapestTrain(c):
		return nil, g.Refuse(NotBankrupt, "%v and %v can raise %v, and the cheapest train costs %v.", c, g.Player(by), t.CouldRaise(g, c), g.CheapestTrain(c))
	}
	return func() {
		g.Narrate("%v cannot pay for a train for %v, and is bankrupt.", g.Player(by), c)
		saleCheck(t.mayBeForced).sellAll(g, by)
		t.Bankrupt(g, c, by)
	}, nil
}

func endByBankruptcy(g *rail.Game, c *rail.Company, president events.Seat) {
	g.Narrate("%v's %v goes to the bank.", g.Player(president), g.Cash(president))
	g.Pay(books.Of(president), books.Bank, g.Cash(president), "bankruptcy", c)
	g.EndNow(g.Player(president).String() + " went bankrupt")
}
