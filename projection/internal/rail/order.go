package rail

import (
	"fmt"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
)

// This file gives and stops standing orders. What they stop for is in orderalarm.go,
// and what they play in ordermove.go.

var (
	badOrder  = refusal.NewRule("bad-standing-order", "A standing order is to pass, to buy a started company, to bid on an unsold lot up to a limit, or to repeat the turn of a company that one is president of.")
	lateOrder = refusal.NewRule("late-order", "A standing order that arrives after the round for which it was given is void.")
)

// standingOrders are one player's. Clones share both lists, so neither is ever changed in place.
type standingOrders struct {
	// inForce are tried in turn.
	inForce []game.Order
	// stopped says why orders have stopped since the player last moved.
	stopped []string
}

// words lists the orders in force, as they would be typed.
func (s standingOrders) words() (words []string) {
	for _, o := range s.inForce {
		words = append(words, o.Words())
	}
	return words
}

func (s standingOrders) String() string { return strings.Join(append(s.words(), s.stopped...), "; ") }

// planOrder checks an order. Its author may not have seen the lines from unseen on.
func (g *Game) planOrder(by events.Seat, e *events.Order, unseen events.Seq) (Effect, Refusal) {
	p := g.Player(by)
	if g.Old.OrdersIgnoreCrossedMoves {
		unseen = 0
	}
	if missed := g.missedAlarm(by, *e, unseen); missed != nil && missed.endsRound {
		return nil, g.Refuse(lateOrder, "It came too late: %s.", missed.why)
	}
	order, refused := g.checkOrder(by, e)
	if refused != nil {
		return nil, refused
	}
	return func() {
		p.orders = standingOrders{inForce: withOrder(p.orders.inForce, order, e.Also)}
		switch {
		case e.Kind == events.OrderNone:
			g.Narrate("%v has no standing order.", p)
		case e.Also:
			g.Narrate("%v adds the standing order %q.", p, order.Words())
		default:
			g.Narrate("%v gives the standing order %q.", p, order.Words())
		}
		if e.Kind == events.OrderRepeat {
			g.Narrate("It starts with %s's next turn.", e.Company)
		}
		if missed := g.overtaking(by, order, unseen); missed != nil {
			g.stopOrder(p, order, fmt.Sprintf("%s, which %v had not seen", g.reason(missed), p))
		}
	}, nil
}

// checkOrder makes an order to put in force, with only the fields that its kind has.
func (g *Game) checkOrder(by events.Seat, e *events.Order) (order game.Order, refused Refusal) {
	order.Kind = e.Kind
	switch e.Kind {
	case events.OrderNone:
	case events.OrderPass:
		order.Always = e.Always
	case events.OrderBuy:
		order.Company, order.To, order.From, order.Then = e.Company, e.To, e.From, e.Then
		refused = g.checkOrderToBuy(e)
	case events.OrderBid:
		order.Private, order.Limit = e.Private, e.Limit
		refused = g.checkOrderToBid(by, e)
	case events.OrderRepeat:
		order.Company, order.Turn = e.Company, g.TurnCount
		refused = g.checkOrderToRepeat(by, e)
	default:
		return order, g.Refuse(badOrder, "There is no standing order %q.", e.Kind)
	}
	if order.To != e.To || order.From != e.From || order.Then != e.Then || order.Always != e.Always || e.Also && e.Kind == events.OrderNone {
		return order, g.Refuse(badOrder, "%q has a flag that is for another kind of order.", e.Words()).Try("help order")
	}
	return order, refused
}

func (g *Game) checkOrderToBuy(e *events.Order) Refusal {
	switch c := g.Company(e.Company); {
	case c == nil || !c.Started || c.Closed:
		return g.Refuse(badOrder, "%q is not a company that has been started.", e.Company)
	case e.To < 0 || e.To > 100 || e.To%c.Share != 0:
		return g.Refuse(badOrder, "Nobody can hold %d%% of %v, which comes in shares of %d%%.", e.To, c, c.Share).Try("help order")
	case !slices.Contains([]events.OrderSource{events.FromUnsold, events.FromPool, events.FromCheapest}, e.From):
		return g.Refuse(badOrder, "An order cannot buy from %q.", e.From).Try("help order")
	case e.Then != "" && e.Then != events.OrderPass:
		return g.Refuse(badOrder, "An order to buy can go on only as one to pass, not as %q.", e.Then).Try("help order")
	}
	return nil
}

func (g *Game) checkOrderToBid(by events.Seat, e *events.Order) Refusal {
	lot, refused := g.FindLot(e.Private)
	if refused == nil && (e.Limit < 0 || e.Limit > g.Cash(by)) {
		return g.Refuse(game.TooLittle, "%v cannot bid up to %v for %v, with %v in cash.", g.Player(by), e.Limit, lot, g.Cash(by))
	}
	return refused
}

func (g *Game) checkOrderToRepeat(by events.Seat, e *events.Order) Refusal {
	switch c := g.Company(e.Company); {
	case c == nil || c.Closed || c.President != by:
		return g.Refuse(badOrder, "%v is not the president of %s.", g.Player(by), e.Company).Try("holdings")
	case g.House.BestRun:
		return g.Refuse(badOrder, "This game requires the best run, and an order never searches for it.").Try("rules")
	}
	return nil
}

// withOrder is a list of orders once another has been given. One that is added for
// the same lot or company as an earlier one takes its place.
func withOrder(orders []game.Order, given game.Order, also bool) []game.Order {
	switch {
	case given.Kind == events.OrderNone:
		return nil
	case !also:
		return []game.Order{given}
	}
	orders = slices.Clone(orders)
	for i, o := range orders {
		if o.Kind == given.Kind && o.Company == given.Company && o.Private == given.Private {
			orders[i] = given
			return orders
		}
	}
	return append(orders, given)
}

// replaceOrder puts others, or nothing, in the place of one of a player's orders.
func (p *Player) replaceOrder(old game.Order, with ...game.Order) {
	if i := slices.Index(p.orders.inForce, old); i >= 0 {
		p.orders.inForce = slices.Concat(p.orders.inForce[:i], with, p.orders.inForce[i+1:])
	}
}

func (g *Game) stopOrder(p *Player, o game.Order, why string) {
	g.Narrate("%v's %q stops: %s.", p, o.Words(), why)
	p.replaceOrder(o)
	p.orders.stopped = append(slices.Clip(p.orders.stopped), fmt.Sprintf("%s stopped: %s", o.Words(), why))
}

// forgetStoppedOrder drops the news of an order's end, once its player has moved.
func (g *Game) forgetStoppedOrder(by events.Seat) {
	if by != events.NoSeat {
		g.Player(by).orders.stopped = nil
	}
}

// reviewOrders ends the orders that have nothing left to do.
func (g *Game) reviewOrders() {
	for i := range g.Players {
		p := &g.Players[i]
		for _, o := range p.orders.inForce {
			switch why := g.doneWith(p.Seat, o); {
			case why == "":
			case o.Then == "":
				g.stopOrder(p, o, why)
			default:
				g.Narrate("%v's %q goes on as %q: %s.", p, o.Words(), passOrder.Words(), why)
				if slices.ContainsFunc(p.orders.inForce, func(o game.Order) bool { return o.Kind == events.OrderPass }) {
					p.replaceOrder(o)
				}
				p.replaceOrder(o, passOrder)
			}
		}
	}
}

var passOrder = game.Order{Order: events.Order{Kind: events.OrderPass}}

// doneWith says why an order has nothing left to do, or is empty.
func (g *Game) doneWith(by events.Seat, o game.Order) string {
	switch c := g.Company(o.Company); {
	case o.Kind == events.OrderBid && !g.Private(o.Private).Unsold():
		return string(o.Private) + " has been sold"
	case o.Kind == events.OrderBuy && o.To == 0 && c.Floated:
		return c.String() + " has floated"
	case o.Kind == events.OrderBuy && o.To == 0 && g.Rules.WillFloat != nil && g.Rules.WillFloat(g, c):
		return c.String() + " is going to float"
	case o.Kind == events.OrderBuy && o.To != 0 && g.Holding(by, c) >= o.To:
		return fmt.Sprintf("%v holds %d%% of %v", g.Player(by), g.Holding(by, c), c)
	case o.Kind == events.OrderRepeat && (c.Closed || c.President != by):
		return fmt.Sprintf("%v is no longer president of %v", g.Player(by), c)
	}
	return ""
}
