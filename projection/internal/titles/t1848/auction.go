package t1848

import (
	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
)

var (
	atFloor     = refusal.NewRule("lowest-price", "In a falling auction a price goes down by 5 a turn, and no lower than its floor.")
	ownsNothing = refusal.NewRule("must-own-a-private", "In a falling auction only a player who owns a private may pass.")
)

// dutchAuction has all privates on sale together, at prices that players lower.
var dutchAuction = &rail.Step{
	Name:     rail.AuctionStep.Name,
	Task:     "buy a private, lower a price or pass",
	Waits:    rail.AuctionStep.Waits,
	Actor:    rail.AuctionStep.Actor,
	Handlers: []rail.Handler{rail.On(planPurchase), rail.On(planReduce)},
	Pass:     planPass,
	Offer: func(g *rail.Game, o *rail.Offers) {
		for i := range g.Privates {
			lot := &g.Privates[i]
			o.Add(&events.Bid{Private: lot.ID, Price: lot.Price}, "buy %s", lot.Spec.Name)
			o.Add(&events.Reduce{Private: lot.ID}, "from %v to %v", lot.Price, lot.Price-rail.BidStep)
		}
	},
}

func planPurchase(g *rail.Game, by events.Seat, e *events.Bid) (rail.Effect, rail.Refusal) {
	lot, refused := g.FindLot(e.Private)
	switch {
	case refused != nil:
		return nil, refused
	case e.Price != lot.Price:
		return nil, g.Refuse(rail.BadBid, "There is no bidding: %v costs exactly %v.", lot, lot.Price)
	case e.Price > g.Cash(by):
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for %v, having %v.", g.Player(by), e.Price, lot, g.Cash(by))
	}
	return func() {
		g.EndAuctionTurn()
		g.Award(lot, by, e.Price)
	}, nil
}

func reducible(lot *rail.Private) bool { return lot.Price-rail.BidStep >= lot.Spec.LowestAuctionPrice }

func planReduce(g *rail.Game, by events.Seat, e *events.Reduce) (rail.Effect, rail.Refusal) {
	lot, refused := g.FindLot(e.Private)
	switch {
	case refused != nil:
		return nil, refused
	case !reducible(lot):
		return nil, g.Refuse(atFloor, "%v is already at its lowest price, %v.", lot, lot.Price)
	}
	return func() {
		lot.Price -= rail.BidStep
		g.Narrate("%v lowers %v to %v.", g.Player(by), lot, lot.Price)
		g.EndAuctionTurn()
	}, nil
}

// planPass also lets a player through whom a variant has left too poor to act.
func planPass(g *rail.Game) (rail.Effect, rail.Refusal) {
	seat, owns, canAct := g.Auction.Seat, false, false
	for i := range g.Privates {
		lot := &g.Privates[i]
		owns = owns || g.PlayerOwning(lot) == seat
		canAct = canAct || lot.Unsold() && (reducible(lot) || lot.Price <= g.Cash(seat))
	}
	if !owns && canAct {
		return nil, g.Refuse(ownsNothing, "%v owns no private yet, and so has to buy one or lower a price.", g.Player(seat))
	}
	return func() {
		if g.PassAuctionTurn() {
			g.AllPassed((*rail.Game).PayPrivates)
		}
	}, nil
}
