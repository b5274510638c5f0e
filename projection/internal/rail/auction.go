package rail

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

// BidStep is the least raise of a bid, and the fall of an unwanted lot's price.
const BidStep events.Money = 5

// BadBid refuses a bid of the wrong amount, or on the wrong lot.
var BadBid = refusal.NewRule("bad-bid", "A lot on sale is bought at its present price. A bid on a later lot beats its value and every other bid by 5, and a bid-off is for one lot only.")

// AuctionState is how far the opening auction has come.
type AuctionState struct {
	Over bool `json:"over"`
	// Seat is whose turn it is, or will be once a bid-off is over.
	Seat   events.Seat `json:"seat"`
	Passes int         `json:"passes"`
	// LastActor is the last to have bought, bid or passed, in a bid-off too.
	LastActor events.Seat `json:"last_actor"`
	// LiftedBan is set if a full round of passes used up the first-round ban on selling.
	LiftedBan bool `json:"lifted_ban"`
}

// AuctionRound opens the game, and lasts for as long as Rules.Auction waits. If that
// has a Skip, it lasts until all lots are sold, and a turn that does not wait is skipped.
var AuctionRound = &Round{Shown: view.AuctionRound, Advance: func(g *Game) *Step {
	if g.Rules.Auction.Waits(g) {
		return g.Rules.Auction
	}
	if g.Rules.Auction.Skip != nil && g.FirstLot() != nil {
		g.Rules.Auction.Skip(g)
		return nil
	}
	g.Auction.Over = true
	g.endOrders(events.OrderPass, "the auction ended")
	g.EndRound()
	return nil
}}

// Bidding is the usual auction. It sells the privates in order, with bids on those further down.
type Bidding struct {
	// PassStays lets a player who has passed in a bid-off answer a later raise.
	PassStays bool
	// Interlude follows a full round of passes once the first lot is sold.
	Interlude func(*Game)
}

// AuctionStep is Bidding in which the privates pay when everybody has passed.
var AuctionStep = Bidding{Interlude: (*Game).PayPrivates}.Step()

// Step is the auction as a step.
func (b Bidding) Step() *Step {
	return &Step{
		Name:     "auction",
		Task:     "buy, bid or pass",
		Waits:    func(g *Game) bool { return g.FirstLot() != nil },
		Actor:    func(g *Game) Actor { return Actor{Seat: g.bidder()} },
		Handlers: []Handler{On(planBid)},
		Pass:     func(g *Game) (Effect, Refusal) { return func() { b.pass(g) }, nil },
		Offer:    offerBids,
	}
}

// FirstLot is the first unsold private, or nil.
func (g *Game) FirstLot() *Private {
	for i := range g.Privates {
		if p := &g.Privates[i]; p.Unsold() {
			return p
		}
	}
	return nil
}

// Bidders counts the bids on a lot, and finds the lowest and the highest.
func (p *Private) Bidders() (count int, lowest, highest events.Seat) {
	lowest, highest = events.NoSeat, events.NoSeat
	for i, bid := range p.Bids {
		if bid == 0 || p.Passed[i] {
			continue
		}
		if count++; count == 1 || bid < p.Bids[lowest] {
			lowest = events.Seat(i)
		}
		if count == 1 || bid > p.Bids[highest] {
			highest = events.Seat(i)
		}
	}
	return count, lowest, highest
}

// BidOff is the lot that several players are bidding off, or nil.
func (g *Game) BidOff() *Private {
	if first := g.FirstLot(); first != nil {
		if count, _, _ := first.Bidders(); count > 1 {
			return first
		}
	}
	return nil
}

func (g *Game) bidder() events.Seat {
	if lot := g.BidOff(); lot != nil {
		_, lowest, _ := lot.Bidders()
		return lowest
	}
	return g.Auction.Seat
}

// freeCash is a player's cash that is not tied up in bids on other lots.
func (g *Game) freeCash(by events.Seat, lot *Private) events.Money {
	free := g.Cash(by)
	for i := range g.Privates {
		if other := &g.Privates[i]; other != lot {
			free -= other.Bids[by]
		}
	}
	return free
}

// bidRange is the least and the most that a player may offer for a lot.
func (g *Game) bidRange(by events.Seat, lot *Private) (least, most events.Money) {
	most = g.freeCash(by, lot)
	if _, _, highest := lot.Bidders(); highest != events.NoSeat {
		return lot.Bids[highest] + BidStep, most
	}
	if lot == g.FirstLot() {
		return lot.Price, min(most, lot.Price)
	}
	return lot.Price + BidStep, most
}

// FindLot finds a private that is still for sale, or refuses its name.
func (g *Game) FindLot(id events.Private) (*Private, Refusal) {
	lot := g.Private(id)
	if lot == nil || !lot.Unsold() {
		return nil, g.Refuse(game.UnknownName, "No lot %q is for sale.", id)
	}
	return lot, nil
}

func planBid(g *Game, by events.Seat, e *events.Bid) (Effect, Refusal) {
	lot, refused := g.FindLot(e.Private)
	if refused != nil {
		return nil, refused
	}
	p, contested := g.Player(by), g.BidOff()
	outright := contested == nil && lot == g.FirstLot()
	switch least, most := g.bidRange(by, lot); {
	case contested != nil && lot != contested:
		return nil, g.Refuse(BadBid, "The bid-off for %v has to be settled first.", contested)
	case outright && e.Price != least:
		return nil, g.Refuse(BadBid, "%v is on sale, and costs exactly %v.", lot, least)
	case e.Price < least:
		return nil, g.Refuse(BadBid, "A bid on %v has to be at least %v.", lot, least)
	case e.Price > most:
		return nil, g.Refuse(game.TooLittle, "%v cannot offer %v for %v: %v has %v that is not tied up in other bids.", p, e.Price, lot, p, most)
	}
	return func() {
		g.Auction.LastActor = by
		if contested == nil {
			g.EndAuctionTurn()
		}
		if outright {
			g.Award(lot, by, e.Price)
			g.awardUncontested()
			return
		}
		lot.Bids[by], lot.Passed = e.Price, [MaxPlayers]bool{}
		g.Narrate("%v bids %v for %v.", p, e.Price, lot)
	}, nil
}

// EndAuctionTurn ends a turn of the auction in which the player did something.
func (g *Game) EndAuctionTurn() {
	g.Auction.Seat, g.Auction.Passes = g.After(g.Auction.Seat), 0
	g.Priority = g.Auction.Seat
}

// awardUncontested sells each lot that comes first with a single bid on it.
func (g *Game) awardUncontested() {
	for lot := g.FirstLot(); lot != nil; lot = g.FirstLot() {
		count, _, highest := lot.Bidders()
		if count != 1 {
			return
		}
		g.Award(lot, highest, lot.Bids[highest])
	}
}

func (b Bidding) pass(g *Game) {
	by := g.bidder()
	g.Auction.LastActor = by
	if lot := g.BidOff(); lot != nil {
		if lot.Passed[by] = true; !b.PassStays {
			lot.Bids[by] = 0
		}
		if g.awardUncontested(); !lot.Unsold() {
			g.AlertPassers(string(lot.ID) + " has been sold")
		}
		return
	}
	if !g.PassAuctionTurn() {
		return
	}
	lot := &g.Privates[0]
	if !lot.Unsold() {
		g.AllPassed(b.Interlude)
		return
	}
	lot.Price = max(0, lot.Price-BidStep)
	g.Narrate("Everybody has passed, so %v falls to %v.", lot, lot.Price)
	if lot.Price == 0 {
		taker := g.Auction.Seat
		g.EndAuctionTurn()
		g.Award(lot, taker, 0)
		g.awardUncontested()
	}
}

// PassAuctionTurn passes a turn of the auction, and reports whether that
// completes a round of passes.
func (g *Game) PassAuctionTurn() bool {
	a := &g.Auction
	a.Seat, a.Passes = g.After(a.Seat), (a.Passes+1)%len(g.Players)
	if a.Passes == 0 {
		a.LiftedBan = a.LiftedBan || g.House.AnyPassesLiftBan
		g.AlertPassers("everybody passed")
	}
	return a.Passes == 0
}

// AllPassed follows a full round of passes in the auction with an interlude.
func (g *Game) AllPassed(interlude func(*Game)) {
	g.Narrate("Everybody has passed.")
	g.Auction.LiftedBan = g.House.PassesLiftBan
	interlude(g)
}

// Award sells a lot to a player, with any share that comes with it.
func (g *Game) Award(lot *Private, to events.Seat, price events.Money) {
	g.Narrate("%v buys %v for %v.", g.Player(to), lot, price)
	g.Pay(books.Of(to), books.Bank, price, books.Reason("purchase of "+lot.ID), nil)
	lot.Owner, lot.Bids = books.Of(to), [MaxPlayers]events.Money{}
	g.giveShares(lot, to)
	notify(g, g.Rules.On.Awarded, lot)
}

func offerBids(g *Game, o *Offers) {
	by := g.bidder()
	for i := range g.Privates {
		if lot := &g.Privates[i]; lot.Unsold() {
			least, most := g.bidRange(by, lot)
			verb := "bid on"
			if lot == g.FirstLot() && g.BidOff() == nil {
				verb = "buy"
			}
			o.AddRange(by, &events.Bid{Private: lot.ID, Price: least}, least, most, "%s %s", verb, lot.Spec.Name)
		}
	}
}
