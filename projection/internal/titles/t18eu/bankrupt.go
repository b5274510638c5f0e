package t18eu

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
)

// leaveGame follows the forced sales of a bankruptcy. The game goes on without the player.
func leaveGame(g *rail.Game, needy *rail.Company, bankrupt events.Seat) {
	p := g.Player(bankrupt)
	for _, c := range g.InOrder() {
		if !c.IsMinor() {
			forfeit(g, bankrupt, c)
		}
	}
	payee, heir := needy.Account, needy.String()
	if needy.President == bankrupt {
		payee, heir = books.Bank, "the bank"
	}
	if cash := g.Cash(bankrupt); cash > 0 {
		g.Narrate("%v's %v goes to %s.", p, cash, heir)
		g.Because("a bankrupt's cash goes to the corporation that needs the train if that has a new president, and otherwise to the bank: %v", cash)
		g.Pay(books.Of(bankrupt), payee, cash, "bankruptcy", needy)
	}
	for _, c := range g.InOrder() {
		if c.President == bankrupt && !c.IsMinor() {
			closeCorporation(g, c)
		}
	}
	giveUpMinors(g, bankrupt)
	p.Out = true
	g.Narrate("%v leaves the game.", p)
	g.Op.Turn.Sold, g.Op.Turn.SalePrice = 0, 0
	reorder(g, needy)
	if g.Playing() < 2 {
		g.EndNow("all the other players went bankrupt")
	}
}

// forfeit puts a bankrupt's shares of a corporation in the pool, for nothing. They keep the
// president's certificate only if nobody can take it.
func forfeit(g *rail.Game, bankrupt events.Seat, c *rail.Company) {
	holder := books.Of(bankrupt)
	if held := g.Holding(bankrupt, c); held > 0 {
		g.Narrate("%v forfeits %d%% of %v.", g.Player(bankrupt), held, c)
	}
	for _, cert := range c.Ordinary(holder) {
		g.MoveCert(c, cert, g.Pool(), "bankruptcy")
	}
	size := c.PresidentsCert().Percent
	couldPreside := func(p rail.Player) bool { return p.Seat != bankrupt && g.Holding(p.Seat, c) >= size }
	if c.President != bankrupt || !slices.ContainsFunc(g.Players, couldPreside) {
		return
	}
	g.Books().Give(holder, g.Pool(), c.Stock(), events.Shares(size), "bankruptcy")
	g.SettlePresidency(c)
	for _, cert := range c.Ordinary(holder) {
		g.Reassign(cert, g.Pool())
	}
}

// closeCorporation voids a corporation's shares, and leaves it to be started again.
func closeCorporation(g *rail.Game, c *rail.Company) {
	g.Narrate("%v has no president left, so all its shares are void.", c)
	closeCompany(g, c)
	g.Open(c)
	s := stateOf(g)
	s.Closed = append(slices.DeleteFunc(s.Closed, func(i rail.CompanyIndex) bool { return i == c.Index }), c.Index)
}

// reorder puts the corporations still to operate in order. If the needy one has closed, the next keeps its turn.
func reorder(g *rail.Game, needy *rail.Company) {
	queue := slices.DeleteFunc(g.Op.Queue, func(i rail.CompanyIndex) bool { return !g.Companies[i].Floated })
	if g.Op.Queue = queue; !needy.Floated && len(queue) > 0 {
		g.Op.Queue = queue[1:]
	}
	g.Reorder()
	g.Op.Queue = queue
}
