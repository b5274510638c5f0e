package t1854

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// lineUpLots puts the locals into the auction, among the privates.
func lineUpLots(g *rail.Game) {
	for i := range g.Companies {
		if c := &g.Companies[i]; isLocal(c) {
			g.AddPrivate(&variants.Private{ID: events.Private(c.ID), Name: c.Spec.Name, Price: c.Spec.Price})
		}
	}
	place := func(p rail.Private) uint { return uint(slices.Index(g.Spec.AuctionOrder, p.String())) } // unlisted: last
	slices.SortStableFunc(g.Privates, func(a, b rail.Private) int { return cmp.Compare(place(a), place(b)) })
}

// awarded turns the lot of a local into the company.
func awarded(g *rail.Game, lot *rail.Private) {
	if c := g.Company(events.Company(lot.ID)); c != nil && isLocal(c) {
		c.Started, c.Floated = true, true
		g.Deliver(g.PlayerOwning(lot), c, c.PresidentsCert(), "auction")
		lot.Closed, lot.Owner = true, books.Box
		g.Narrate("Local %v starts with %v.", c, c.Spec.Treasury)
		g.Pay(books.Bank, c.Account, c.Spec.Treasury, "capital", c)
	}
	if g.FirstLot() == nil && g.Switches.Chosen(variants.AuctionPriority) == variants.AfterLastAction {
		g.Priority = g.After(g.Auction.LastActor)
	}
}

// locals lists those that have an owner and have not merged, in number order.
func locals(g *rail.Game) (list []*rail.Company) {
	for i := range g.Companies {
		if c := &g.Companies[i]; isLocal(c) && c.Floated {
			list = append(list, c)
		}
	}
	return list
}

// worth counts an unmerged local at its printed price.
func worth(g *rail.Game, seat events.Seat, usual events.Money) events.Money {
	for _, c := range locals(g) {
		if c.President == seat {
			usual += c.Spec.Price
		}
	}
	return usual
}

// dividendStep never waits for a local, which always pays its owner half.
var dividendStep = rail.DividendStep.Unless(func(g *rail.Game) bool { return isLocal(g.Operating()) }, &rail.Step{
	Waits: func(*rail.Game) bool { return false },
	Skip: func(g *rail.Game) {
		c := g.Operating()
		revenue := g.NoteRun(c, g.Op.Turn.Revenue > 0)
		if revenue == 0 {
			return
		}
		g.Narrate("Local %v pays %v to %v, and keeps %v.", c, revenue/2, g.Player(c.President), revenue-revenue/2)
		g.Pay(books.Bank, books.Of(c.President), revenue/2, "dividend", c)
		g.Pay(books.Bank, c.Account, revenue-revenue/2, "revenue withheld", c)
	},
})
