package rail

import (
	"fmt"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/variants"
)

// orderedMove is a legal move that an order has chosen.
type orderedMove struct {
	order game.Order
	event events.Event
	do    Effect
}

// carryOutOrders plays for each player whose orders say what to do now.
func (g *Game) carryOutOrders() {
	for last := events.NoSeat; !g.over(); {
		g.watchPhase()
		g.reviewOrders()
		p := g.Player(g.Next())
		move, found := g.nextOrderedMove(p)
		if !found {
			return
		}
		if p.Seat != last {
			g.Narrate("By %v's standing order:", p)
		}
		last = p.Seat
		g.play(p.Seat, move.event, move.do)
		if g.Old.OrdersEndTheTurn && move.order.Kind == events.OrderBuy {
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

// nextOrderedMove tries the orders of the player to move in turn, and stops each that cannot go on.
func (g *Game) nextOrderedMove(p *Player) (orderedMove, bool) {
	for _, o := range p.orders.inForce {
		e, stop := g.consult(p, o)
		if stop != "" {
			g.stopOrder(p, o, stop)
		}
		if e == nil {
			continue
		}
		do, refused := g.plan(p.Seat, e)
		if refused == nil {
			if o.Kind == events.OrderBuy && !g.Old.OrdersEndTheTurn {
				p.replaceOrder(o, game.Order{Order: o.Order, Turn: g.TurnCount})
			}
			return orderedMove{o, e, do}, true
		}
		if stop == "" {
			g.stopOrder(p, o, strings.TrimSuffix(refused.Message, "."))
		}
	}
	return orderedMove{}, false
}

// consult asks an order what to play now, which may be nothing, and why it stops, if it does.
func (g *Game) consult(p *Player, o game.Order) (e events.Event, stop string) {
	inStock := g.waiting == g.Rules.Stock
	switch {
	case o.Kind == events.OrderRepeat:
		return g.repeatedMove(o)
	case !inStock && g.waiting != g.Rules.Auction:
		return nil, ""
	case o.Kind == events.OrderBid && g.Rules.OrderedBid != nil:
		return g.Rules.OrderedBid(g, p.Seat, g.Private(o.Private), o.Limit)
	case o.Kind == events.OrderBid:
		return g.orderedBid(p, o)
	case o.Kind == events.OrderPass && !inStock:
		return g.orderedAuctionPass(p, o)
	case !inStock:
		return nil, ""
	}
	if stop := g.lastShareToExchange(p); stop != "" && !o.Always {
		return nil, stop
	}
	if o.Kind == events.OrderBuy {
		return g.orderedPurchase(p, o)
	}
	return &events.Pass{}, ""
}

func (g *Game) orderedAuctionPass(p *Player, o game.Order) (events.Event, string) {
	mayAct := func(seat events.Seat) bool {
		return !slices.ContainsFunc(g.Player(seat).orders.inForce, func(o game.Order) bool { return o.Always })
	}
	switch contested := g.BidOff() != nil; {
	case contested && !o.Always:
		return nil, "a bid-off has begun"
	case !contested && o.Always && g.othersWho(p.Seat, mayAct) == 0:
		return nil, "all the others pass always, so the auction would never end"
	}
	return &events.Pass{}, ""
}

// lastShareToExchange says which private of a player's has only one share left to be exchanged for.
func (g *Game) lastShareToExchange(p *Player) string {
	if g.Old.OrdersOverlookDangers {
		return ""
	}
	for private, power := range g.Powers(variants.Exchange) {
		c := g.Company(private.Company)
		if c == nil || g.PlayerOwning(private) != p.Seat || g.sharesToExchange(c, power) != 1 {
			continue
		}
		for _, from := range power.From {
			if _, refused := g.plan(p.Seat, &events.Exchange{Private: private.ID, From: from}); refused == nil {
				return fmt.Sprintf("only one share of %v is left to exchange %v for", c, private)
			}
		}
	}
	return ""
}

// orderedPurchase buys a share, and ends a turn in which the order has bought all that it may.
func (g *Game) orderedPurchase(p *Player, o game.Order) (events.Event, string) {
	buy, stop := g.shareToOrder(p, o)
	if g.Stock.Turn.Purchases == 0 {
		return buy, stop
	}
	if o.To != 0 && buy != nil {
		if _, refused := g.plan(p.Seat, buy); refused == nil {
			return buy, ""
		}
	}
	if o.Turn == g.TurnCount {
		return &events.Pass{}, ""
	}
	return nil, ""
}

// shareToOrder picks the certificate that an order buys next.
func (g *Game) shareToOrder(p *Player, o game.Order) (events.Event, string) {
	c := g.Company(o.Company)
	if g.Old.OrdersBuyOnlyFromTheIPO {
		return &events.BuyShare{Company: c.ID, From: events.IPO, Percent: c.Share}, ""
	}
	var best *events.BuyShare
	var lowest events.Money
	stop := fmt.Sprintf("no share of %v is left there", c)
	for _, from := range places {
		cert, refused := g.OnOffer(c, from)
		if refused != nil || o.From != events.FromCheapest && (from == events.Pool) != (o.From == events.FromPool) {
			continue
		}
		price := g.SharePrice(c, cert) * 100 / events.Money(cert.Percent)
		switch {
		case o.To != 0 && g.Holding(p.Seat, c)+cert.Percent > o.To:
			stop = fmt.Sprintf("the next certificate of %v is one of %d%%", c, cert.Percent)
		case best == nil || o.From == events.FromCheapest && price < lowest:
			best, lowest = &events.BuyShare{Company: c.ID, From: from, Percent: cert.Percent}, price
		}
	}
	if best == nil {
		return nil, stop
	}
	return best, ""
}

// orderedBid tops the bidding, and drops out of a bid-off that has passed the limit.
func (g *Game) orderedBid(p *Player, o game.Order) (e events.Event, stop string) {
	lot, contested := g.Private(o.Private), g.BidOff()
	if _, _, highest := lot.Bidders(); highest == p.Seat || contested != nil && contested != lot {
		return nil, ""
	}
	for _, move := range g.moves(true) {
		if bid, ok := move.Event.(*events.Bid); ok && bid.Private == lot.ID && bid.Price <= o.Limit {
			return bid, ""
		}
	}
	if contested != nil {
		e = &events.Pass{}
	}
	return e, string(lot.ID) + " cannot be had within the limit"
}
