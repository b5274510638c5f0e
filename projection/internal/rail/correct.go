package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
)

func (g *Game) planCorrect(e *events.Correct) (Effect, Refusal) {
	from := books.Account(slices.Index(g.books.Accounts(), e.From))
	to := books.Account(slices.Index(g.books.Accounts(), e.To))
	if from <= books.Box || to <= books.Box || from == to {
		return nil, g.Refuse(game.BadTransfer, "%q and %q are not two accounts of this game.", e.From, e.To)
	}
	why := books.Reason("correction: " + e.Reason)
	if e.Stock != "" {
		return g.planShareCorrection(e, from, to, why)
	}
	switch {
	case !g.holdsCash(from) || !g.holdsCash(to) || e.Shares != 0:
		return nil, g.Refuse(game.BadTransfer, "Money lies only with the bank, the players and floated companies.")
	case e.Amount <= 0 || e.Amount > g.spendable(from):
		return nil, g.Refuse(game.BadTransfer, "%s cannot give %v, having %v.", e.From, e.Amount, g.books.Cash(from))
	case !g.Auction.Over && g.books.Seat(from) != events.NoSeat && e.Amount > g.freeCash(g.books.Seat(from), nil):
		return nil, g.Refuse(game.BadTransfer, "%s cannot give %v: it is tied up in bids.", e.From, e.Amount)
	}
	return func() {
		g.Narrate("By correction, %s gives %s %v.", e.From, e.To, e.Amount)
		g.Pay(from, to, e.Amount, why, nil)
	}, nil
}

// mostFromBank bounds one correction out of a bank that has no limit.
const mostFromBank events.Money = 1_000_000

func (g *Game) spendable(a books.Account) events.Money {
	if a == books.Bank && g.Rules.BrokenBank == NeverBreaks {
		return mostFromBank
	}
	return g.books.Cash(a)
}

func (g *Game) holdsCash(a books.Account) bool {
	c := g.CompanyOf(a)
	return a == books.Bank || g.books.Seat(a) != events.NoSeat || c != nil && c.Floated
}

// planShareCorrection moves single shares; e.Shares is in percent.
func (g *Game) planShareCorrection(e *events.Correct, from, to books.Account, why books.Reason) (Effect, Refusal) {
	c, refused := g.FindCompany(events.Company(e.Stock))
	if refused != nil {
		return nil, refused
	}
	part := events.Percent(e.Shares)
	switch held := c.inSingles(from); {
	case c.Cell == nil || e.Amount != 0 || g.books.Seat(to) == events.NoSeat && to != g.market() && to != c.Capital.Unsold:
		return nil, g.Refuse(game.BadTransfer, "Shares of %v cannot be moved to %s.", c, e.To)
	case part <= 0 || part > held || part%c.Share != 0:
		return nil, g.Refuse(game.BadTransfer, "%s cannot give %d%% of %v, holding %d%% in ordinary shares of %d%%.", e.From, part, c, held, c.Share)
	}
	return func() {
		g.Narrate("By correction, %s gives %s %d%% of %v.", e.From, e.To, part, c)
		for _, cert := range c.Singles(from, part) {
			g.MoveCert(c, cert, to, why)
		}
		g.SettlePresidency(c)
		g.SettleFloat(c)
	}, nil
}
