package rail

import (
	"fmt"
	"strings"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

var badOrder = refusal.NewRule("bad-standing-order", "A standing order is to pass, to buy a started company until it floats, or to bid on an unsold lot up to a limit.")

// standingOrder is a player's order in force or, if there is none, why the last
// one stopped.
type standingOrder struct {
	events.Order
	stopped string
}

func (o *standingOrder) String() string {
	if o.Kind != "" {
		return o.Words()
	}
	return o.stopped
}

func (g *Game) planOrder(by events.Seat, e *events.Order) (Effect, Refusal) {
	order := events.Order{Kind: e.Kind}
	switch e.Kind {
	case events.OrderNone:
		return func() {
			g.Player(by).order = standingOrder{}
			g.Narrate("%v has no standing order.", g.Player(by))
		}, nil
	case events.OrderPass:
	case events.OrderBuy:
		if c := g.Company(e.Company); c == nil || !c.Started || c.Closed {
			return nil, g.Refuse(badOrder, "%q is not a company that has been started.", e.Company)
		}
		order.Company = e.Company
	case events.OrderBid:
		lot, refused := g.FindLot(e.Private)
		if refused != nil {
			return nil, refused
		}
		if e.Limit < 0 || e.Limit > g.Cash(by) {
			return nil, g.Refuse(game.TooLittle, "%v cannot bid up to %v for %v, with %v in cash.", g.Player(by), e.Limit, lot, g.Cash(by))
		}
		order.Private, order.Limit = e.Private, e.Limit
	default:
		return nil, g.Refuse(badOrder, "There is no standing order %q.", e.Kind)
	}
	return func() {
		g.Player(by).order = standingOrder{Order: order}
		g.Narrate("%v gives the standing order %q.", g.Player(by), order.Words())
	}, nil
}

func (g *Game) stopOrder(p *Player, why string) {
	g.Narrate("%v's %q stops: %s.", p, p.order.Words(), why)
	p.order = standingOrder{stopped: fmt.Sprintf("%s stopped: %s", p.order.Words(), why)}
}

// forgetStoppedOrder drops the news of an order's end, once its player has moved.
func (g *Game) forgetStoppedOrder(by events.Seat) {
	if by != events.NoSeat {
		g.Player(by).order.stopped = ""
	}
}

// endOrders stops everybody's orders of a kind.
func (g *Game) endOrders(kind events.OrderKind, why string) {
	for i := range g.Players {
		if p := &g.Players[i]; p.order.Kind == kind {
			g.stopOrder(p, why)
		}
	}
}

// alertOrders stops the orders that a move has overtaken.
func (g *Game) alertOrders(by events.Seat, e events.Event) {
	for i := range g.Players {
		p := &g.Players[i]
		switch {
		case p.order.Kind == "":
		case p.order.Kind == events.OrderBuy && g.Company(p.order.Company).Floated:
			g.stopOrder(p, string(p.order.Company)+" has floated")
		case p.order.Kind == events.OrderBid && !g.Private(p.order.Private).Unsold():
			g.stopOrder(p, string(p.order.Private)+" has been sold")
		case p.Seat != by && g.concerns(p, e):
			g.stopOrder(p, fmt.Sprintf("%v played %q", g.Player(by), e.Words()))
		}
	}
}

// concerns reports whether another player's move is one that an order stops for.
func (g *Game) concerns(p *Player, e events.Event) bool {
	if sale, ok := e.(*events.SellShares); ok && p.order.Kind != events.OrderBid {
		return sale.Company == p.order.Company || g.Holding(p.Seat, g.Company(sale.Company)) > 0
	}
	if p.order.Kind != events.OrderPass {
		return false
	}
	switch e := e.(type) {
	case *events.Pass, *events.Done, *events.Order:
		return false
	case *events.BuyShare:
		// Having bought it over, the buyer has left the player with a large holding.
		c := g.Company(e.Company)
		return c.President == p.Seat || c.President != events.NoSeat && g.Holding(p.Seat, c)+c.Share >= g.Holding(c.President, c)
	case *events.Bid:
		lot := g.Private(e.Private)
		return !lot.Unsold() || lot.bids[p.Seat] > 0
	}
	return g.Round != view.OperatingRound
}

// carryOutOrders plays for each player whose order says what to do now.
func (g *Game) carryOutOrders() {
	for !g.over() && (g.waiting == g.Rules.Stock || g.waiting == g.Rules.Auction) {
		p := g.Player(g.Next())
		e := g.orderedMove(p)
		if e == nil {
			return
		}
		do, refused := g.plan(p.Seat, e)
		if refused != nil {
			g.stopOrder(p, strings.TrimSuffix(refused.Message, "."))
			return
		}
		g.Narrate("By %v's standing order:", p)
		floating := p.order.Kind == events.OrderBuy
		g.play(p.Seat, e, do)
		if floating {
			g.closeOrderedTurn(p)
		}
	}
}

// closeOrderedTurn passes what is left of a turn in which an order has bought.
func (g *Game) closeOrderedTurn(p *Player) {
	if g.over() || g.waiting != g.Rules.Stock || g.Stock.Seat != p.Seat || g.Stock.Turn.Purchases == 0 {
		return
	}
	pass := &events.Pass{}
	if do, refused := g.plan(p.Seat, pass); refused == nil {
		g.play(p.Seat, pass, do)
	}
}

// orderedMove is what a player's order says to do now, or nil.
func (g *Game) orderedMove(p *Player) events.Event {
	switch p.order.Kind {
	case events.OrderPass:
		if g.waiting != g.Rules.Stock && g.BidOff() != nil {
			g.stopOrder(p, "a bid-off has begun")
			return nil
		}
		return &events.Pass{}
	case events.OrderBuy:
		return g.orderedPurchase(p)
	case events.OrderBid:
		return g.orderedBid(p)
	}
	return nil
}

func (g *Game) orderedPurchase(p *Player) events.Event {
	if g.waiting != g.Rules.Stock || g.Stock.Turn.Purchases > 0 {
		return nil
	}
	c := g.Company(p.order.Company)
	return &events.BuyShare{Company: c.ID, From: events.IPO, Percent: c.Share}
}

// orderedBid tops the bidding, and drops out of a bid-off that has passed the limit.
func (g *Game) orderedBid(p *Player) events.Event {
	lot, contested := g.Private(p.order.Private), g.BidOff()
	if _, _, highest := lot.Bidders(); highest == p.Seat || contested != nil && contested != lot {
		return nil
	}
	for _, move := range g.moves(true) {
		if bid, ok := move.Event.(*events.Bid); ok && bid.Private == lot.ID && bid.Price <= p.order.Limit {
			return bid
		}
	}
	g.stopOrder(p, string(lot.ID)+" cannot be had within the limit")
	if contested != nil {
		return &events.Pass{}
	}
	return nil
}
