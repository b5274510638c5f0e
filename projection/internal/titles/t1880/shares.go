package t1880

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

var (
	communism = refusal.NewRule("communism", "Under communism a president may not sell shares of their own company in a stock round.")
	largeSale = refusal.NewRule("sale-too-large", "In 1880 one sale is of at most 80% of a company.")
)

// halfCapital is the part of a company that the bank pays for at par, twice in all.
const halfCapital events.Percent = 50

func addShares(r *rail.Rules, box *tables) {
	r.NoPool, r.SaleFee, r.WillFloat = true, box.selling.Fee, willFloat
	r.On.SetUp.Add(func(g *rail.Game) {
		for i := range g.Companies {
			if c := &g.Companies[i]; !c.IsMinor() {
				c.Capital.FloatAt, c.Capital.OnFloat = rail.NeverFloats, halfCapital
			}
		}
	})
	r.May.Sell.Add(maySell)
	r.May.Enter.Add(func(g *rail.Game, _ *rail.Company, _ *rail.Cell) bool { return !phaseOf(g).Communism })
	r.Adjust.SoldOut.Add(func(g *rail.Game, c *rail.Company, _ bool) bool { return c.Smallest(g.IPO()) == nil })
	r.On.Started.Add(holdBack)
	r.On.StockRoundEnding.Add(floatCompanies)
	r.On.TrainEvent.Add(sharesOnTrain)
	r.On.Played.Add(func(g *rail.Game, e events.Event) {
		if buy, ok := e.(*events.BuyShare); ok && g.Happened(secondCapitalDue) {
			paySecondCapital(g, g.Company(buy.Company))
		}
	})
	r.On.Selling.Add(exposeHeldBack)
	r.On.Sold.Add(func(g *rail.Game, sale rail.Sale) {
		if g.House.Quirks {
			holdBack(g, sale.Company)
		}
	})
}

func maySell(g *rail.Game, sale rail.Sale) rail.Refusal {
	switch c, largest := sale.Company, tablesOf(g).selling.Largest; {
	case sale.Percent > largest:
		return g.Refuse(largeSale, "%v cannot sell %d%% of %v at once: the most is %d%%.", g.Player(sale.Seller), sale.Percent, c, largest)
	case phaseOf(g).Communism && g.Round == view.StockRound && sale.Seller == c.President:
		return g.Refuse(communism, "%v is president of %v, and cannot sell it while communism lasts.", g.Player(sale.Seller), c)
	}
	return nil
}

func willFloat(g *rail.Game, c *rail.Company) bool {
	return c.President != events.NoSeat && g.Holding(c.President, c) >= phaseOf(g).Float || g.Held(g.IPO(), c) == 0
}

func floatCompanies(g *rail.Game) {
	for _, c := range started(g) {
		if !c.Floated && willFloat(g, c) {
			g.Float(c)
		}
	}
}

func sharesOnTrain(g *rail.Game, event string) {
	switch event {
	case allSharesOnSale:
		g.Narrate("All shares are now on sale.")
		for _, c := range started(g) {
			release(g, c)
		}
	case secondCapitalDue:
		for _, c := range started(g) {
			paySecondCapital(g, c)
		}
	}
}

// halfSold reports whether so few of a company's certificates are unsold that it earns its second capital.
func halfSold(g *rail.Game, c *rail.Company) bool {
	unsold := 0
	for _, cert := range c.Certs {
		if cert.Holder == g.IPO() {
			unsold++
		}
	}
	return unsold <= tablesOf(g).charters.HeldBack
}

func paySecondCapital(g *rail.Game, c *rail.Company) {
	if charter := charterOf(g, c); !charter.SecondCapital && halfSold(g, c) {
		charter.SecondCapital = true
		capital := c.Value(halfCapital, c.Par)
		g.Narrate("%v gets its second capital of %v.", c, capital)
		g.Because("no more than %d certificates of %v are unsold, so the bank pays for another %d%% at %v: %v", tablesOf(g).charters.HeldBack, c, halfCapital, c.Par, capital)
		g.Pay(books.Bank, c.Account, capital, "second capital", c)
	}
}

// inSecondHalf reports whether a certificate is one of those that are held back at first.
func inSecondHalf(g *rail.Game, c *rail.Company, number int) bool {
	return number > 0 && number >= len(c.Certs)-tablesOf(g).charters.HeldBack
}

// holdBack takes off sale those of a company's unsold certificates that may not be bought.
func holdBack(g *rail.Game, c *rail.Company) {
	early := !g.Happened(allSharesOnSale)
	for i := range c.Certs {
		cert := &c.Certs[i]
		cert.Pledged = cert.Holder == g.IPO() && (early && inSecondHalf(g, c, i) || charterOf(g, c).Strays>>i&1 != 0)
	}
}

// release puts a company's second half on sale. 18xx.games forgets any of it that a player holds.
func release(g *rail.Game, c *rail.Company) {
	for i := range c.Certs {
		if c.Certs[i].Pledged = false; g.House.Quirks && inSecondHalf(g, c, i) && c.Certs[i].Holder != g.IPO() {
			charterOf(g, c).Strays |= 1 << i
		}
	}
}

// exposeHeldBack is a flaw of 18xx.games, where a president who sells part of their
// certificate keeps the first shares of the IPO, even if they are not on sale.
func exposeHeldBack(g *rail.Game, sale rail.Sale) {
	if g.House.Quirks && sale.Change {
		for i := range sale.Company.Certs {
			sale.Company.Certs[i].Pledged = false
		}
	}
}
