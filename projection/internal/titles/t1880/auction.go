package t1880

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
)

// auction is the bidding for the one private that is on offer.
type auction struct {
	// opener opens it. inTurn is whose turn that is, and the same but for a flaw of 18xx.games.
	opener, inTurn events.Seat
	// in is who still takes part.
	in rail.PerPlayer[bool]
}

func addAuction(r *rail.Rules) {
	r.Auction = &rail.Step{
		Name: "auction", Task: "bid or pass", PassMeans: "drop out of the bidding for this private",
		ExactTask: func(g *rail.Game) string { return "bid on " + g.FirstLot().String() + " or pass" },
		Waits:     func(g *rail.Game) bool { return g.FirstLot() != nil },
		Actor:     func(g *rail.Game) rail.Actor { return rail.Actor{Seat: g.Auction.Seat} },
		Handlers:  []rail.Handler{rail.On(planBid)},
		Pass:      func(g *rail.Game) (rail.Effect, rail.Refusal) { return func() { passLot(g) }, nil },
		Offer: func(g *rail.Game, o *rail.Offers) {
			lot, by := g.FirstLot(), g.Auction.Seat
			o.AddRange(by, &events.Bid{Private: lot.ID, Price: leastBid(lot)}, leastBid(lot), g.Cash(by), "bid on %s", lot.Spec.Name)
		},
	}
	r.OrderedBid = orderedBid
	r.On.SetUp.Add(openLot)
}

// openLot starts the bidding for the first unsold private, or starts it again.
func openLot(g *rail.Game) {
	a, lot := &stateOf(g).auction, g.FirstLot()
	for seat := range events.Seat(len(g.Players)) {
		a.in[seat] = seat == a.opener || g.Cash(seat) >= lot.Price
	}
	g.Auction.Seat = a.opener
}

func leastBid(lot *rail.Private) events.Money {
	if _, _, highest := lot.Bidders(); highest != events.NoSeat {
		return lot.Bids[highest] + rail.BidStep
	}
	return lot.Price
}

func planBid(g *rail.Game, by events.Seat, e *events.Bid) (rail.Effect, rail.Refusal) {
	lot, refused := g.FindLot(e.Private)
	switch {
	case refused != nil:
		return nil, refused
	case lot != g.FirstLot():
		return nil, g.Refuse(rail.BadBid, "The privates are sold one at a time, and %v is on offer.", g.FirstLot())
	case e.Price < leastBid(lot):
		return nil, g.Refuse(rail.BadBid, "A bid on %v has to be at least %v.", lot, leastBid(lot))
	case e.Price > g.Cash(by):
		return nil, g.Refuse(game.TooLittle, "%v cannot offer %v for %v, having %v.", g.Player(by), e.Price, lot, g.Cash(by))
	}
	return func() {
		g.Narrate("%v bids %v for %v.", g.Player(by), e.Price, lot)
		lot.Bids = rail.PerPlayer[events.Money]{}
		lot.Bids[by] = e.Price
		a := &stateOf(g).auction
		for seat := range events.Seat(len(g.Players)) {
			if a.in[seat] && seat != by && g.Cash(seat) < e.Price+rail.BidStep {
				g.Narrate("%v cannot beat that, and drops out.", g.Player(seat))
				a.in[seat] = false
			}
		}
		nextBidder(g, lot, by)
	}, nil
}

func passLot(g *rail.Game) {
	by := g.Auction.Seat
	stateOf(g).auction.in[by] = false
	nextBidder(g, g.FirstLot(), by)
}

// nextBidder gives the turn to the next player who could raise, or else ends the bidding.
func nextBidder(g *rail.Game, lot *rail.Private, last events.Seat) {
	_, _, highest := lot.Bidders()
	for seat := g.After(last); seat != last; seat = g.After(seat) {
		if stateOf(g).auction.in[seat] && seat != highest {
			g.Auction.Seat = seat
			return
		}
	}
	if highest != events.NoSeat {
		sell(g, lot, highest, lot.Bids[highest])
	} else {
		goesUnwanted(g, lot)
	}
}

func goesUnwanted(g *rail.Game, lot *rail.Private) {
	g.AlertPassers("everybody passed")
	if slices.ContainsFunc(g.Players, func(p rail.Player) bool { return g.Cash(p.Seat) < lot.Price }) {
		// Orders to pass always could go on for ever, since the others have no say.
		g.StopPassers("everybody who could pay for " + lot.String() + " passed")
	}
	if place := slices.IndexFunc(g.Privates, func(p rail.Private) bool { return p.ID == lot.ID }); place >= tablesOf(g).course.FallingLots {
		g.AllPassed((*rail.Game).PayPrivates)
		openLot(g)
		return
	}
	g.Auction.LiftedBan = g.Auction.LiftedBan || g.House.AnyPassesLiftBan
	lot.Price = max(0, lot.Price-rail.BidStep)
	g.Narrate("Everybody has passed, so %v falls to %v.", lot, lot.Price)
	if lot.Price == 0 {
		sell(g, lot, stateOf(g).auction.opener, 0)
	} else {
		openLot(g)
	}
}

// sell awards a private, and opens the next or seats the players anew.
func sell(g *rail.Game, lot *rail.Private, to events.Seat, price events.Money) {
	g.Award(lot, to, price)
	g.AlertPassers(lot.String() + " has been sold")
	if lot.Value = 0; g.FirstLot() == nil {
		reseat(g)
		return
	}
	a := &stateOf(g).auction
	a.inTurn = nextOpener(g, a.inTurn)
	if a.opener = a.inTurn; price == 0 && g.House.Quirks {
		a.opener = g.After(a.opener)
	}
	openLot(g)
	g.Narrate("%v opens the bidding for %v.", g.Player(a.opener), g.FirstLot())
}

// nextOpener is the next player who could pay for some unsold private, or else the last opener again.
func nextOpener(g *rail.Game, last events.Seat) events.Seat {
	for seat := g.After(last); seat != last; seat = g.After(seat) {
		if slices.ContainsFunc(g.Privates, func(p rail.Private) bool { return p.Unsold() && p.Price <= g.Cash(seat) }) {
			return seat
		}
	}
	return last
}

// reseat seats the players by their cash, the poorest first.
func reseat(g *rail.Game) {
	order := seating(g)
	slices.SortStableFunc(order, func(a, b *rail.Player) int { return cmp.Compare(g.Cash(a.Seat), g.Cash(b.Seat)) })
	for place, p := range order {
		p.Place = place
	}
	g.Priority = order[0].Seat
	g.Narrate("From now on the players sit in the order of their cash: %s.", prose.Join(order, ", "))
}

// seating lists the players as they sit.
func seating(g *rail.Game) []*rail.Player {
	order := make([]*rail.Player, len(g.Players))
	for i := range order {
		order[i] = &g.Players[i]
	}
	slices.SortStableFunc(order, func(a, b *rail.Player) int { return cmp.Compare(a.Place, b.Place) })
	return order
}

// orderedBid waits for its private to come up, tops the bidding, and drops out once that has passed the limit.
func orderedBid(g *rail.Game, by events.Seat, lot *rail.Private, limit events.Money) (e events.Event, stop string) {
	switch {
	case lot != g.FirstLot():
		return nil, ""
	case leastBid(lot) <= min(limit, g.Cash(by)):
		return &events.Bid{Private: lot.ID, Price: leastBid(lot)}, ""
	}
	return &events.Pass{}, lot.String() + " cannot be had within the limit"
}
