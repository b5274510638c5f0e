package rail

import (
	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/variants"
)

// Overtaken implements game.Adviser.
func (g *Game) Overtaken(act game.Act) bool {
	e, isOrder := act.Event.(*events.Order)
	if !isOrder || act.Unseen == 0 || g.Old.OrdersIgnoreCrossedMoves {
		return false
	}
	order, refused := g.checkOrder(act.By, e)
	return refused == nil && g.overtaking(act.By, order, act.Unseen) != nil
}

// WithOrder implements game.Adviser.
func (g *Game) WithOrder(by events.Seat, orders []game.Order, given *events.Order) ([]game.Order, error) {
	if g.over() {
		return nil, g.Refuse(game.Over, "The game is over: %s.", g.end.Why).Try("status")
	}
	order, refused := g.checkOrder(by, given)
	if refused != nil {
		return nil, g.Clone().(*Game).withHint(refused, game.Act{By: by, Event: given})
	}
	return withOrder(orders, order, given.Also), nil
}

// Advise implements game.Adviser. It puts the orders in force in a copy of the
// game. They write ordinary moves, so they are free of the faults of old revisions.
func (g *Game) Advise(by events.Seat, orders []game.Order, unseen events.Seq) (advice game.Advice) {
	twin := g.Clone().(*Game)
	twin.Setup = new(*g.Setup)
	twin.Old = variants.OldRules{}
	p := twin.Player(by)
	p.orders = standingOrders{inForce: orders}
	for _, o := range orders {
		switch {
		case twin.over():
			twin.stopOrder(p, o, "the game is over")
		case !twin.hasSubject(o):
			twin.stopOrder(p, o, "this game cannot have it")
		default:
			if missed := twin.overtaking(by, o, unseen); missed != nil {
				twin.stopOrder(p, o, twin.reason(missed))
			}
		}
	}
	twin.reviewOrders()
	if twin.Next() == by {
		move, _ := twin.nextOrderedMove(p)
		advice.Move = move.event
	}
	advice.Orders, advice.Stopped = p.orders.inForce, p.orders.stopped
	return advice
}

// hasSubject reports whether an order that was read from a file names what its kind needs.
func (g *Game) hasSubject(o game.Order) bool {
	switch o.Kind {
	case events.OrderBuy, events.OrderRepeat:
		return g.Company(o.Company) != nil
	case events.OrderBid:
		return g.Private(o.Private) != nil
	}
	return o.Kind == events.OrderPass
}
