package rail

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/game"
	"scrip/projection/view"
	"scrip/variants"
)

// seatSet has a bit for each seat.
type seatSet uint16

const everySeat = ^seatSet(0)

func seatBit(seat events.Seat) seatSet { return 1 << seat }

// alarm is something that happened, for which some orders stop. It stops those in
// force at once. It is also kept, for an order that was on its way at the time.
type alarm struct {
	earlier *alarm
	line    events.Seq

	// It concerns the orders to pass of passers, those to buy of buyers, everybody's
	// to buy the company sold, and with newPhase everybody's to repeat.
	passers, buyers seatSet
	sold            events.Company
	newPhase        bool
	// endsRound stops even an order to pass always, and makes a late one void.
	endsRound bool

	// The reason is a move by a player, or why, or both.
	by   events.Seat
	move events.Event
	why  string
}

// orderWatch is what a game remembers for the sake of standing orders.
type orderWatch struct {
	// line is the one being played, and 0 in a game among bots, which keeps no alarms.
	line events.Seq
	// alarms is the latest. Clones share them all.
	alarms *alarm
	phase  int
}

func (a *alarm) stops(seat events.Seat, o events.Order) bool {
	switch o.Kind {
	case events.OrderPass:
		return a.passers&seatBit(seat) != 0 && (!o.Always || a.endsRound)
	case events.OrderBuy:
		return a.buyers&seatBit(seat) != 0 || a.sold == o.Company && a.by != seat
	}
	return o.Kind == events.OrderRepeat && a.newPhase
}

func (g *Game) reason(a *alarm) string {
	if a.move == nil {
		return a.why
	}
	return fmt.Sprintf("%v played %q%s", g.Player(a.by), a.move.Words(), a.why)
}

// raise keeps an alarm, and stops the orders that it concerns.
func (g *Game) raise(a alarm) {
	g.keep(a)
	for i := range g.Players {
		p := &g.Players[i]
		for _, o := range p.orders.inForce {
			if a.stops(p.Seat, o.Order) {
				g.stopOrder(p, o, g.reason(&a))
			}
		}
	}
}

// warn is raise for a danger that the orders of an old game overlook. Private ones do not.
func (g *Game) warn(a alarm) {
	switch {
	case a.passers == 0:
	case g.Old.OrdersOverlookDangers:
		g.keep(a)
	default:
		g.raise(a)
	}
}

func (g *Game) keep(a alarm) {
	if w := &g.orderWatch; w.line != 0 {
		a.earlier, a.line = w.alarms, w.line
		w.alarms = new(a)
	}
}

// missedAlarm finds what would have stopped an order, from the line unseen on: the
// end of its round, or else the first alarm. It is nil if unseen is 0.
func (g *Game) missedAlarm(by events.Seat, o events.Order, unseen events.Seq) (first *alarm) {
	for a := g.orderWatch.alarms; unseen != 0 && a != nil && a.line >= unseen; a = a.earlier {
		if !a.stops(by, o) {
			continue
		}
		if first = a; a.endsRound {
			break
		}
	}
	return first
}

// overtaking is missedAlarm for an order that may have gone on as another meanwhile.
func (g *Game) overtaking(by events.Seat, o game.Order, unseen events.Seq) *alarm {
	missed := g.missedAlarm(by, o.Order, unseen)
	if missed == nil && o.Then != "" && g.doneWith(by, o) != "" {
		return g.missedAlarm(by, passOrder.Order, unseen)
	}
	return missed
}

// openLine notes the line that is about to be played.
func (g *Game) openLine(line events.Seq) { g.orderWatch.line, g.orderWatch.phase = line, g.PhaseIndex }

// watchPhase raises an alarm if the phase has changed.
func (g *Game) watchPhase() {
	if g.orderWatch.phase != g.PhaseIndex {
		g.orderWatch.phase = g.PhaseIndex
		g.raise(alarm{newPhase: true, why: "phase " + g.Phase().ID + " has begun"})
	}
}

// endOrders ends everybody's orders to pass or to buy, because their round has ended.
func (g *Game) endOrders(kind events.OrderKind, why string) {
	a := alarm{endsRound: true, why: why, passers: everySeat}
	if kind == events.OrderBuy {
		a.passers, a.buyers = 0, everySeat
	}
	g.raise(a)
}

// AlertPassers stops everybody's order to pass, unless it is to pass always.
func (g *Game) AlertPassers(why string) { g.raise(alarm{passers: everySeat, why: why}) }

// StopPassers stops everybody's order to pass, even if it is to pass always.
func (g *Game) StopPassers(why string) { g.endOrders(events.OrderPass, why) }

// alertOrders stops the orders that a move has overtaken.
func (g *Game) alertOrders(by events.Seat, e events.Event) {
	g.noteDividend(e)
	if g.orderWatch.line == 0 && !slices.ContainsFunc(g.Players, func(p Player) bool { return len(p.orders.inForce) > 0 }) {
		return
	}
	g.reviewOrders()
	a := alarm{by: by, move: e, passers: g.othersWho(by, func(seat events.Seat) bool { return g.concerns(seat, e) })}
	if sale, ok := e.(*events.SellShares); ok {
		a.buyers, a.sold = a.passers, sale.Company
	}
	if a.passers != 0 || a.sold != "" {
		g.raise(a)
	}
	if c, from, percent := g.shareTaken(e); c != nil {
		g.warnOfDump(by, e, c, from, percent)
		g.warnOfLastShares(by, e, c, from)
	}
}

func (g *Game) othersWho(by events.Seat, test func(events.Seat) bool) (seats seatSet) {
	for seat := range events.Seat(len(g.Players)) {
		if seat != by && test(seat) {
			seats |= seatBit(seat)
		}
	}
	return seats
}

// concerns reports whether another player's move is one that an order to pass stops for.
func (g *Game) concerns(seat events.Seat, e events.Event) bool {
	switch e := e.(type) {
	case *events.Pass, *events.Done, *events.Order:
		return false
	case *events.SellShares:
		return g.Holding(seat, g.Company(e.Company)) > 0
	case *events.BuyShare:
		// Having bought it over, the buyer has left the player with a large holding.
		c := g.Company(e.Company)
		return c.President == seat || c.President != events.NoSeat && g.Holding(seat, c)+c.Share >= g.Holding(c.President, c)
	case *events.Bid:
		lot := g.Private(e.Private)
		return lot == nil || !lot.Unsold() || lot.Bids[seat] > 0
	}
	return g.Round != view.OperatingRound
}

// shareTaken says what a move took off the market. The company is nil if it took nothing.
func (g *Game) shareTaken(e events.Event) (c *Company, from events.Place, percent events.Percent) {
	switch e := e.(type) {
	case *events.BuyShare:
		return g.Company(e.Company), e.From, e.Percent
	case *events.Redeem:
		return g.Company(e.Company), events.Pool, e.Percent
	case *events.Exchange:
		if p := g.Private(e.Private); p != nil && g.Company(p.Company) != nil {
			return g.Company(p.Company), e.From, g.Company(p.Company).Share
		}
	}
	return nil, "", 0
}

// warnOfDump alerts a player who can now be left with a company, because a move has
// made room in the pool for its president's sale.
func (g *Game) warnOfDump(by events.Seat, e events.Event, c *Company, from events.Place, room events.Percent) {
	if from != events.Pool || c.President == events.NoSeat {
		return
	}
	dump, possible := g.smallestDump(c)
	heir := dump.Heir
	if !possible || heir == by || g.Held(g.Pool(), c)+room+dump.Percent <= c.PoolLimit {
		return
	}
	g.warn(alarm{
		by: by, move: e, passers: seatBit(heir), buyers: seatBit(heir),
		why: fmt.Sprintf(", so %v can now sell enough of %v to leave %v its president", g.Player(c.President), c, g.Player(heir)),
	})
}

// smallestDump is the least that a company's president could sell to leave it to somebody else.
func (g *Game) smallestDump(c *Company) (dump Sale, possible bool) {
	defer g.Quietly()()
	for sale := range g.PossibleSales(c.President, c) {
		if sale.Heir != events.NoSeat {
			return sale, true
		}
	}
	return Sale{}, false
}

// warnOfLastShares alerts the owner of a private once the others could take all that
// it can be exchanged for, before the owner's next turn.
func (g *Game) warnOfLastShares(by events.Seat, e events.Event, c *Company, from events.Place) {
	for p, power := range g.Powers(variants.Exchange) {
		owner := g.PlayerOwning(p)
		if p.Company != c.ID || owner == events.NoSeat || owner == by || !slices.Contains(power.From, from) {
			continue
		}
		if left := g.sharesToExchange(c, power); left < g.Playing() {
			g.warn(alarm{
				by: by, move: e, passers: seatBit(owner), buyers: seatBit(owner),
				why: fmt.Sprintf(", and left %s of %v to exchange %v for", prose.Count(left, "share"), c, p),
			})
		}
	}
}

// sharesToExchange counts the certificates that a power of exchange could take.
func (g *Game) sharesToExchange(c *Company, power *variants.Power) (n int) {
	for _, from := range power.From {
		holder, _ := g.Holder(c, from)
		n += len(c.Ordinary(holder))
	}
	return n
}
