package t18eu

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
	"scrip/variants"
)

var badBid = refusal.NewRule("bad-minor-bid", "One minor is sold at a time. A bid is at least the opening bid, above the last, and in whole steps. Once its price has fallen, the minor costs exactly that.")

// stage is how far the sale of one minor has come.
type stage int

const (
	// choosing waits for the chooser to name a minor.
	choosing stage = iota
	// opening asks each of the others whether they open the bidding.
	opening
	bidding
	// falling offers the minor to each player at less and less.
	falling
)

// sale is that of one minor. The kernel's Auction.Seat is its chooser.
type sale struct {
	stage stage
	lot   events.Private
	// asked is whose turn it is, once the minor has been named.
	asked events.Seat
	// leader has made the highest bid, and out marks those who have left the bidding.
	leader events.Seat
	out    rail.PerPlayer[bool]
}

func (f *tables) addAuction(r *rail.Rules) {
	r.Auction = &rail.Step{
		Name: "auction", Task: "bid or pass", ExactTask: f.auctionTask, PassMeans: "do not bid",
		Waits:    func(g *rail.Game) bool { return g.FirstLot() != nil },
		Actor:    func(g *rail.Game) rail.Actor { return rail.Actor{Seat: bidder(g)} },
		Handlers: []rail.Handler{rail.On(f.planBid)},
		Pass:     f.planPass,
		Offer:    f.offerBids,
	}
	r.OrderedBid = f.orderedBid
}

func (f *tables) addLot(g *rail.Game, minor *rail.Company) {
	g.AddPrivate(&variants.Private{ID: events.Private(minor.ID), Name: minor.Spec.Name})
	g.Private(events.Private(minor.ID)).Price = f.Auction.Opening
}

func bidder(g *rail.Game) events.Seat {
	if s := &stateOf(g).sale; s.stage != choosing {
		return s.asked
	}
	return g.Auction.Seat
}

func (f *tables) auctionTask(g *rail.Game) string {
	s, money := &stateOf(g).sale, g.Books().Currency()
	switch lot := g.Private(s.lot); s.stage {
	case opening:
		return money.Sprintf("open the bidding for minor %v at %v or more, or pass", lot, lot.Price)
	case bidding:
		return money.Sprintf("bid %v or more for minor %v, or drop out", f.leastBid(g, lot), lot)
	case falling:
		return money.Sprintf("buy minor %v for %v, or pass", lot, lot.Price)
	}
	return "choose the next minor to be sold"
}

// leastBid is the lowest bid that would now do for a minor, or its price once that has fallen.
func (f *tables) leastBid(g *rail.Game, lot *rail.Private) events.Money {
	if s := &stateOf(g).sale; s.stage == bidding {
		return lot.Bids[s.leader] + f.Auction.Increment
	}
	return lot.Price
}

func (f *tables) planBid(g *rail.Game, by events.Seat, e *events.Bid) (rail.Effect, rail.Refusal) {
	lot, refused := g.FindLot(e.Private)
	if refused != nil {
		return nil, refused
	}
	s, p := &stateOf(g).sale, g.Player(by)
	switch least := f.leastBid(g, lot); {
	case s.stage == choosing && e.Price == 0:
		return func() {
			g.Narrate("%v names minor %v, without a bid.", p, lot)
			*s = sale{stage: opening, lot: lot.ID, asked: by}
			f.askNext(g)
		}, nil
	case s.stage != choosing && lot.ID != s.lot:
		return nil, g.Refuse(badBid, "Minor %s has to be sold first.", s.lot)
	case s.stage == falling && e.Price != least:
		return nil, g.Refuse(badBid, "The bidding is over, and minor %v costs exactly %v.", lot, least)
	case e.Price < least:
		return nil, g.Refuse(badBid, "A bid on minor %v has to be at least %v.", lot, least)
	case (e.Price-least)%f.Auction.Increment != 0:
		return nil, g.Refuse(badBid, "Bids go up from %v in steps of %v.", least, f.Auction.Increment)
	case e.Price > g.Cash(by):
		return nil, g.Refuse(game.TooLittle, "%v cannot offer %v for minor %v: %v has %v.", p, e.Price, lot, p, g.Cash(by))
	case s.stage == falling:
		return func() { sell(g, lot, by, e.Price) }, nil
	}
	return func() {
		g.Narrate("%v bids %v for minor %v.", p, e.Price, lot)
		s.stage, s.lot, s.leader = bidding, lot.ID, by
		lot.Bids = [rail.MaxPlayers]events.Money{}
		lot.Bids[by] = e.Price
		f.askToRaise(g)
	}, nil
}

func (f *tables) planPass(g *rail.Game) (rail.Effect, rail.Refusal) {
	switch s := &stateOf(g).sale; s.stage {
	case choosing:
		return nil, g.Refuse(rail.MustDecide, "%v cannot pass, and has to name a minor, with a bid or with 0.", g.Player(g.Auction.Seat))
	case bidding:
		return func() {
			s.out[s.asked] = true
			f.askToRaise(g)
		}, nil
	}
	return func() { f.askNext(g) }, nil
}

// askToRaise turns to the first player after the highest bidder who is still in, or ends the sale.
func (f *tables) askToRaise(g *rail.Game) {
	s := &stateOf(g).sale
	lot := g.Private(s.lot)
	for s.asked = g.After(s.leader); s.asked != s.leader; s.asked = g.After(s.asked) {
		if !s.out[s.asked] && g.Cash(s.asked) >= f.leastBid(g, lot) {
			return
		}
	}
	sell(g, lot, s.leader, lot.Bids[s.leader])
}

// askNext turns to the next player who could pay the price, which falls each time the turn comes to the chooser.
func (f *tables) askNext(g *rail.Game) {
	s := &stateOf(g).sale
	lot := g.Private(s.lot)
	for {
		if s.asked = g.After(s.asked); s.asked == g.Auction.Seat {
			s.stage, lot.Price = falling, max(0, lot.Price-f.Auction.Drop)
			g.Narrate("Nobody takes minor %v, so it falls to %v.", lot, lot.Price)
			g.AlertPassers("the price of minor " + lot.String() + " fell")
		}
		if lot.Price == 0 {
			sell(g, lot, s.asked, 0)
			return
		}
		if g.Cash(s.asked) >= lot.Price {
			return
		}
	}
}

// sell turns a lot into its minor, and moves on to the next chooser.
func sell(g *rail.Game, lot *rail.Private, to events.Seat, price events.Money) {
	minor := g.Company(events.Company(lot.ID))
	g.Narrate("%v buys minor %v for %v.", g.Player(to), minor, price)
	if stateOf(g).sale.stage == bidding {
		g.Because("the highest bid was %v", price)
	} else {
		g.Because("nobody opened the bidding, and the price had fallen to %v", price)
	}
	g.Pay(books.Of(to), books.Bank, price, books.Reason("purchase of minor "+lot.ID), minor)
	lot.Closed, lot.Bids = true, [rail.MaxPlayers]events.Money{}
	parts.StartMinor(g, minor, to)
	g.PlaceHome(minor)
	stateOf(g).sale = sale{}
	g.EndAuctionTurn()
	g.AlertPassers("minor " + lot.String() + " has been sold")
}

func (f *tables) offerBids(g *rail.Game, o *rail.Offers) {
	s, by := &stateOf(g).sale, bidder(g)
	for i := range g.Privates {
		lot := &g.Privates[i]
		least := f.leastBid(g, lot)
		bid := &events.Bid{Private: lot.ID, Price: least}
		if s.stage == falling {
			o.Add(bid, "buy %s", lot.Spec.Name)
			continue
		}
		o.Add(&events.Bid{Private: lot.ID}, "name %s without a bid", lot.Spec.Name)
		o.AddSteps(by, bid, least, g.Cash(by), f.Auction.Increment, "bid on %s, in steps of %v", lot.Spec.Name, f.Auction.Increment)
	}
}

// orderedBid names its minor when its giver chooses, and then bids the least that would do. Below
// the opening bid it waits for the price to fall. It plays no part in the sale of another minor.
func (f *tables) orderedBid(g *rail.Game, by events.Seat, lot *rail.Private, limit events.Money) (events.Event, string) {
	switch s, least := &stateOf(g).sale, f.leastBid(g, lot); {
	case s.stage != choosing && s.lot != lot.ID:
		return nil, ""
	case least <= min(limit, g.Cash(by)):
		return &events.Bid{Private: lot.ID, Price: least}, ""
	case s.stage == choosing:
		return &events.Bid{Private: lot.ID}, ""
	case s.stage == bidding:
		return &events.Pass{}, "minor " + lot.String() + " cannot be had within the limit"
	}
	return &events.Pass{}, ""
}
