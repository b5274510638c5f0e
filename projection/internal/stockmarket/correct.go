package stockmarket

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
)

// correct moves money or shares as the players have agreed. The bank has no end
// of either.
func (g *Game) correct(e *events.Correct) error {
	from, err := g.findAccount(e.From)
	if err != nil {
		return err
	}
	to, err := g.findAccount(e.To)
	if err != nil {
		return err
	}
	ofShares := e.Stock != ""
	if from == to || ofShares && (e.Shares < 1 || e.Amount != 0) || !ofShares && (e.Amount < 1 || e.Shares != 0) {
		return g.refuse(game.BadTransfer, "A correction moves money or shares, more than 0, from one account to another.").Try("holdings")
	}
	if ofShares {
		err = g.correctShares(e, from, to)
	} else {
		err = g.correctCash(e, from, to)
	}
	if err == nil && g.stage == throwing && (from == g.account() || to == g.account()) {
		g.judgeWorker()
	}
	return err
}

func (g *Game) correctCash(e *events.Correct, from, to books.Account) error {
	switch has := g.books.Cash(from); {
	case from != books.Bank && e.Amount > has:
		return g.refuse(game.BadTransfer, "%s cannot give %v, and has only %v.", e.From, e.Amount, has).Try("holdings")
	case to != books.Bank && e.Amount > g.room(to):
		return g.tooMuch(e.To)
	}
	g.books.Pay(from, to, e.Amount, books.Reason("correction: "+e.Reason), books.NoStock)
	g.books.Narrate("A correction moves %v from %s to %s: %s", e.Amount, e.From, e.To, e.Reason)
	return nil
}

func (g *Game) correctShares(e *events.Correct, from, to books.Account) error {
	s, err := g.findStock(events.Stock(e.Stock))
	if err != nil {
		return err
	}
	stock := &g.Stocks[s]
	switch has := g.books.Held(from, s); {
	case from != books.Bank && e.Shares > has:
		return g.refuse(game.BadTransfer, "%s cannot give %d %s, and holds only %d.", e.From, e.Shares, stock.Name, has).Try("holdings")
	case to != books.Bank && e.Shares > events.Shares(g.room(to)/stock.Highest):
		return g.tooMuch(e.To)
	}
	g.books.Give(from, to, s, e.Shares, books.Reason("correction: "+e.Reason))
	g.books.Narrate("A correction moves %d %s from %s to %s: %s", e.Shares, stock.Name, e.From, e.To, e.Reason)
	return nil
}

// room is how much more an account may hold, at highest prices, under the ceiling.
func (g *Game) room(a books.Account) events.Money {
	room := g.Ceiling - g.books.Cash(a)
	for s, held := range g.books.Holdings(a) {
		room -= times(held, g.Stocks[s].Highest)
	}
	return room
}

func (g *Game) tooMuch(name string) error {
	return g.refuse(game.BadTransfer, "%s could then be worth more than %v, the most that scrip counts to.", name, g.Ceiling).Try("holdings")
}

func (g *Game) findAccount(name string) (books.Account, error) {
	accounts := g.books.Accounts()[books.Bank:]
	i := slices.Index(accounts, name)
	if i < 0 {
		return 0, g.refuse(game.UnknownName, "There is no account %q; there are %s.", name, prose.List(accounts, "and")).Try("holdings")
	}
	return books.Bank + books.Account(i), nil
}
