package t1835

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// goBankrupt follows the forced sales. The player leaves the game, and the bank lends
// the major what it lacks for the cheapest train.
func (t *tables) goBankrupt(g *rail.Game, c *rail.Company, seat events.Seat) {
	p := g.Player(seat)
	if cash := g.Cash(seat); cash > 0 {
		g.Narrate("%v's %v goes to %v.", p, cash, c)
		g.Because("a bankrupt president gives all their cash to the major: %v", cash)
		g.Pay(books.Of(seat), c.Account, cash, "bankruptcy", c)
	}
	if p.Out = true; g.Priority == seat {
		g.Priority = g.After(seat)
	}
	g.Narrate("%v leaves the game.", p)
	t.giveUpPrivates(g, seat)
	for i := range g.Companies {
		giveUpCompany(g, &g.Companies[i], seat)
	}
	if g.Playing() == 1 {
		g.EndNow("all players but one went bankrupt")
		return
	}
	g.Reorder()
	buyOnCredit(g, c)
}

// giveUpPrivates hands those that can still join the Prussian to the player with priority.
func (t *tables) giveUpPrivates(g *rail.Game, seat events.Seat) {
	for i := range g.Privates {
		switch p := &g.Privates[i]; {
		case g.PlayerOwning(p) != seat:
		case slices.ContainsFunc(t.joiners, func(j joiner) bool { return j.private == p.ID }):
			g.Narrate("%v goes to %v.", p, g.Player(g.Priority))
			p.Owner = books.Of(g.Priority)
		default:
			g.ClosePrivate(p)
		}
	}
}

func giveUpCompany(g *rail.Game, c *rail.Company, seat events.Seat) {
	if c.IsMinor() {
		if c.President == seat {
			g.Narrate("%v goes to %v.", c, g.Player(g.Priority))
			g.Deliver(g.Priority, c, c.PresidentsCert(), "bankruptcy")
		}
		return
	}
	parts.DropSwaps(g, c)
	if held := g.Holding(seat, c); held > 0 {
		g.Narrate("%v's %d%% of %v goes to the pool, unpaid.", g.Player(seat), held, c)
	}
	for i := range c.Certs {
		if cert := &c.Certs[i]; cert.Holder == books.Of(seat) {
			g.MoveCert(c, cert, g.Pool(), "bankruptcy")
		}
	}
	if g.SettlePresidency(c); c.President == seat {
		appointCaretaker(g, c)
	}
}

// appointCaretaker has the largest holder decide for a major whose president's
// certificate lies in the pool. Among equals it is the first from the priority.
func appointCaretaker(g *rail.Game, c *rail.Company) {
	c.President = g.Priority
	for seat := g.After(g.Priority); seat != g.Priority; seat = g.After(seat) {
		if g.Holding(seat, c) > g.Holding(c.President, c) {
			c.President = seat
		}
	}
	g.Narrate("%v becomes caretaker of %v, whose president's certificate lies in the pool.", g.Player(c.President), c)
}

func hasCaretaker(g *rail.Game, c *rail.Company) bool { return c.PresidentsCert().Holder == g.Pool() }

// promoteCaretakers gives the president's certificate to a caretaker who now holds enough to swap for it.
func promoteCaretakers(g *rail.Game) {
	for i := range g.Companies {
		if c := &g.Companies[i]; hasCaretaker(g, c) && c.President != events.NoSeat && g.Holding(c.President, c) >= c.PresidentsCert().Percent {
			g.ChangePresident(c, c.President)
		}
	}
}

func buyOnCredit(g *rail.Game, c *rail.Company) {
	price := g.CheapestTrain(c)
	i := slices.IndexFunc(g.Trains, func(t *rail.Train) bool { return t.Price == price && g.InBank(t) })
	train := g.Trains[i]
	loan := price - g.Treasury(c)
	stateOf(g).Debts[c.Index] += loan
	g.Narrate("The bank lends %v %v.", c, loan)
	g.Because("the cheapest train costs %v, and %v has %v: %v", price, c, g.Treasury(c), loan)
	g.Pay(books.Bank, c.Account, loan, "loan", c)
	e := &events.BuyTrain{Company: c.ID, Train: train.Name, Price: price, Discarded: slices.Contains(g.Depot.Discards, train)}
	if buy, refused := rail.Finance(presidentHelps).Plan(g, c.President, e); refused == nil {
		buy()
	}
}

// addDebts has a major that owes the bank withhold, and repay out of what it earned.
func addDebts(r *rail.Rules) {
	usual := parts.DividendStep
	step := usual.WaitingIf(func(g *rail.Game) bool { return stateOf(g).Debts[g.Op.Company] <= 0 && usual.Waits(g) })
	step.Skip = func(g *rail.Game) {
		c, debt := g.Operating(), &stateOf(g).Debts[g.Op.Company]
		repaid := min(*debt, g.Op.Turn.Revenue)
		if usual.Skip(g); repaid > 0 {
			g.Narrate("%v repays %v of its debt of %v.", c, repaid, *debt)
			g.Because("%v owes %v, and what it earns repays that first: %v", c, *debt, repaid)
			g.Pay(c.Account, books.Bank, repaid, "repayment", c)
			*debt -= repaid
		}
	}
	r.Replace(step)
}
