package t1854

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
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
		parts.StartMinor(g, c, g.PlayerOwning(lot))
		lot.Closed, lot.Owner = true, books.Box

	}
	if g.FirstLot() == nil && g.Switches.Chosen(variants.AuctionPriority) == variants.AfterLastAction {
		g.Priority = g.After(g.Auction.LastActor)
	}
}

// worth counts an unmerged local at its printed price.
func worth(g *rail.Game, seat events.Seat, usual events.Money) events.Money {
	for _, c := range parts.MinorsOf(g, seat) {
		usual += c.Spec.Price
	}
	return usual
}
