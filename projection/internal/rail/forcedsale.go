package rail

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/refusal"
)

// The rules on raising money for a train.
var (
	NeedlessSale   = refusal.NewRule("needless-sale", "In an operating round shares are sold only to raise money that is owed, and no more than is needed.")
	KeepPresidency = refusal.NewRule("forced-sale-presidency", "A forced sale may not change the president of the company that is buying, or in some titles of any company.")
	notBankrupt    = refusal.NewRule("not-bankrupt", "Bankruptcy is only for a president who cannot raise the price of a compulsory train by any means.")
)

// shortfall is what treasury and president together lack of a price.
func (g *Game) shortfall(c *Company, price events.Money) events.Money {
	return price - g.Treasury(c) - g.Cash(c.President)
}

// mayBeForced checks a president's sale for a train, apart from its size.
func (g *Game) mayBeForced(sale Sale) Refusal {
	switch c := sale.Company; {
	case sale.Heir != events.NoSeat && (g.Rules.KeepPresidents || c == g.Operating()):
		return g.Refuse(KeepPresidency, "That sale would make %v president of %v.", g.Player(sale.Heir), c)
	case g.Rules.OneSaleATurn && g.Op.Turn.Sold.Has(c):
		return g.Refuse(oneSaleOnly, "%v has already sold %v for this train.", g.Player(sale.Seller), c)
	}
	return nil
}

// Needed refuses a sale that would raise enough without its smallest certificate.
func (g *Game) Needed(sale Sale, short events.Money) Refusal {
	c, holder := sale.Company, books.Of(sale.Seller)
	smallest := c.Share
	switch {
	case sale.Double && (sale.Percent == c.Double(holder).Percent || c.inSingles(holder) == 0):
		smallest = c.Double(holder).Percent
	case sale.Presidency && g.singlesIn(sale) == 0:
		smallest = c.PresidentsCert().Percent
	}
	if sale.proceeds()-c.Value(smallest, c.Price()) >= short {
		return g.Refuse(NeedlessSale, "%v lacks %v, so a sale for %v is more than is needed.", g.Player(sale.Seller), max(short, 0), sale.proceeds())
	}
	return nil
}

func planForcedSale(g *Game, by events.Seat, e *events.SellShares) (Effect, Refusal) {
	c := g.Operating()
	if !g.MustBuy(c) {
		return nil, g.Refuse(NeedlessSale, "%v does not have to buy a train, so its president cannot sell shares now.", c)
	}
	sale, refused := g.SaleOf(by, e)
	if refused != nil {
		return nil, refused
	}
	if refused := g.mayBeForced(sale); refused != nil {
		return nil, refused
	}
	aim := g.CheapestTrain(c)
	if g.Rules.RaisesFor != nil {
		aim = g.Rules.RaisesFor(g, c)
	}
	if refused := g.Needed(sale, g.shortfall(c, aim)); refused != nil {
		return nil, refused
	}
	return func() {
		g.Op.Turn.Sold.Add(sale.Company)
		g.Op.Turn.SalePrice = sale.Company.Value(sale.Company.Share, sale.Company.Price())
		sale.Reorders = true
		g.Sell(sale)
	}, nil
}

// largestForced is the most of a company that the operating president may sell
// for a train. Between equal sales it is the one of fewer certificates.
func (g *Game) largestForced(seller events.Seat, c *Company) (largest Sale, ok bool) {
	defer g.Quietly()()
	for sale := range g.PossibleSales(seller, c) {
		if g.mayBeForced(sale) == nil {
			largest, ok = sale, true
		}
	}
	return largest, ok
}

// CouldRaise is the most that a company and its president could pay for a train.
func (g *Game) CouldRaise(c *Company) events.Money {
	total := g.Treasury(c) + g.Cash(c.President)
	for i := range g.Companies {
		if sale, ok := g.largestForced(c.President, &g.Companies[i]); ok {
			total += sale.proceeds()
		}
	}
	return total
}

func planBankrupt(g *Game, by events.Seat, e *events.Bankrupt) (Effect, Refusal) {
	c, refused := g.Acting(by, e.Company)
	switch {
	case refused != nil:
		return nil, refused
	case !g.MustBuy(c):
		return nil, g.Refuse(notBankrupt, "%v does not have to buy a train.", c)
	case g.CouldRaise(c) >= g.CheapestTrain(c):
		return nil, g.Refuse(notBankrupt, "%v and %v can raise %v, and the cheapest train costs %v.", c, g.Player(by), g.CouldRaise(c), g.CheapestTrain(c))
	}
	return func() {
		g.Narrate("%v cannot pay for a train for %v, and is bankrupt.", g.Player(by), c)
		for _, held := range g.InOrder() {
			if sale, ok := g.largestForced(by, held); ok {
				g.Sell(sale)
			}
		}
		g.Rules.Bankrupt(g, c, by)
	}, nil
}

func endByBankruptcy(g *Game, c *Company, president events.Seat) {
	g.Narrate("%v's %v goes to the bank.", g.Player(president), g.Cash(president))
	g.Pay(books.Of(president), books.Bank, g.Cash(president), "bankruptcy", c)
	g.EndNow(g.Player(president).String() + " went bankrupt")
}
