package t1849

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// bankrupt closes the company, and leaves its president with no cash.
func bankrupt(g *rail.Game, c *rail.Company, president events.Seat) {
	g.Narrate("%v's %v goes to %v.", g.Player(president), g.Cash(president), c)
	if c.Floated {
		g.Pay(books.Of(president), c.Account, g.Cash(president), "bankruptcy", c)
		closeDown(g, c)
	} else { // the forced sales have closed it already
		g.Pay(books.Of(president), books.Bank, g.Cash(president), "bankruptcy", c)
	}
	if !g.House.Quirks { // 18xx.games keeps the order from before the sales
		g.Reorder()
	}
	stateOf(g).broke[president] = g.Switches.On(anyBankruptBorrows) ||
		!slices.ContainsFunc(g.InOrder(), func(c *rail.Company) bool { return g.Holding(president, c) > 0 })
}

func brokePlayer(g *rail.Game) events.Seat {
	return events.Seat(slices.Index(stateOf(g).broke[:], true))
}

// asksBankrupt reports whether it is the time for a bankrupt player's choice: as the
// next turn opens, or the round ends. If no company is left, 18xx.games waits for a
// turn, however long that takes.
func asksBankrupt(g *rail.Game) bool {
	return g.InTurn() || g.RoundOver() && (!g.House.Quirks || g.Old.QuirksAskABankruptAtOnce || len(g.InOrder()) > 0)
}

// brokeStep has a bankrupt player without shares borrow or leave.
var brokeStep = &rail.Step{
	Name:      "bankruptcy",
	Task:      "borrow or leave the game",
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return brokePlayer(g) != events.NoSeat && asksBankrupt(g) },
	Actor:     func(g *rail.Game) rail.Actor { return rail.Actor{Seat: brokePlayer(g)} },
	Handlers: []rail.Handler{
		rail.On(func(g *rail.Game, by events.Seat, _ *events.Borrow) (rail.Effect, rail.Refusal) {
			return func() { borrow(g, by) }, nil
		}),
		rail.On(func(g *rail.Game, by events.Seat, _ *events.Leave) (rail.Effect, rail.Refusal) {
			return func() { leave(g, by) }, nil
		}),
	},
	Offer: func(g *rail.Game, o *rail.Offers) {
		loan := g.Spec.PlayerLoan
		o.Add(&events.Borrow{}, "get %v, and lose %v of the final score", loan.Amount, loan.Penalty)
		o.Add(&events.Leave{}, "take no more turns")
	},
}

func borrow(g *rail.Game, by events.Seat) {
	s, loan := stateOf(g), g.Spec.PlayerLoan
	s.broke[by] = false
	s.Loans[by]++
	g.Narrate("%v borrows %v, which takes %v off the final score.", g.Player(by), loan.Amount, loan.Penalty)
	if g.Switches.On(loanNextStockRound) {
		s.Promised[by] += loan.Amount
		g.Narrate("The money comes with the next stock round.")
		return
	}
	g.Pay(books.Bank, books.Of(by), loan.Amount, "loan", nil)
}

// payPromised pays the loans that have waited for a stock round.
func payPromised(g *rail.Game) {
	for i := range g.Players {
		if p, due := &g.Players[i], stateOf(g).Promised[i]; due > 0 {
			stateOf(g).Promised[i] = 0
			g.Narrate("%v is paid a loan of %v.", p, due)
			g.Pay(books.Bank, books.Of(p.Seat), due, "loan", nil)
		}
	}
}

// giveUpShares is for a player who leaves with shares that could not be sold. Their
// companies close, and the rest goes to the pool unpaid, whatever that holds.
func giveUpShares(g *rail.Game, by events.Seat) {
	for _, c := range g.InOrder() {
		if c.President == by {
			closeDown(g, c)
		}
		for _, cert := range c.Ordinary(books.Of(by)) {
			g.MoveCert(c, cert, g.Pool(), "left the game")
		}
	}
}

func leave(g *rail.Game, by events.Seat) {
	stateOf(g).broke[by], g.Player(by).Out = false, true
	g.Narrate("%v leaves the game.", g.Player(by))
	if g.Switches.On(anyBankruptBorrows) {
		giveUpShares(g, by)
	}
	if g.Playing() == 1 {
		g.EndNow("all players but one have left")
	}
}

func worth(g *rail.Game, seat events.Seat, usual events.Money) events.Money {
	if g.Player(seat).Out && g.Switches.On(variants.LeaverScoresZero) {
		return 0
	}
	return usual + stateOf(g).Promised[seat] - events.Money(stateOf(g).Loans[seat])*g.Spec.PlayerLoan.Penalty
}
