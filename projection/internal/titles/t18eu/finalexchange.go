package t18eu

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

// finalExchange is the event of the train that calls it.
const finalExchange = "final_exchange"

var mustExchange = refusal.NewRule("must-exchange-minor", "In the final exchange a player may give up their minors only if each is connected to no corporation, or to one that has no share to give.")

// inFinalExchange holds from the opening of a stock round, once the exchange has been called, until no minor is left.
func inFinalExchange(g *rail.Game) bool { return g.Round == view.StockRound && exchangeIsDue(g) }

func exchangeIsDue(g *rail.Game) bool {
	for i := range g.Companies {
		if c := &g.Companies[i]; c.IsMinor() && c.Floated {
			return g.Happened(finalExchange)
		}
	}
	return false
}

func callFinalExchange(g *rail.Game, event string) {
	if event == finalExchange && g.InTurn() && exchangeIsDue(g) {
		stateOf(g).Exchanger = g.Operating().President
		g.Narrate("The final exchange of the minors will follow this set of operating rounds.")
	}
}

// miscountSeats starts the exchange where 18xx.games does: one player too late for each
// bankrupt seat from that of priority to the right one.
func miscountSeats(g *rail.Game) {
	s := stateOf(g)
	if !g.House.Quirks || g.Round != view.OperatingRound || g.Op.Number < g.Op.Of || s.Exchanger == events.NoSeat || !exchangeIsDue(g) {
		return
	}
	seats := events.Seat(len(g.Players))
	count := (s.Exchanger - g.Priority + seats) % seats
	s.Exchanger = (g.Priority + seats - 1) % seats
	for range count + 1 {
		s.Exchanger = g.After(s.Exchanger)
	}
}

func openFinalExchange(g *rail.Game) {
	if inFinalExchange(g) {
		g.Narrate("First comes the final exchange of the minors, starting with %v.", g.Player(exchanger(g)))
	}
}

// exchanger is the first player, from the one whose turn it is, who owns a minor.
func exchanger(g *rail.Game) events.Seat {
	seat := stateOf(g).Exchanger
	if seat == events.NoSeat {
		seat = g.Priority
	}
	for range g.Players {
		if ownsMinor(g, seat) {
			break
		}
		seat = (seat + 1) % events.Seat(len(g.Players))
	}
	return seat
}

var finalExchangeStep = &rail.Step{
	Name: "final exchange", Task: "exchange a minor for a share", PassMeans: "give up all your minors, for nothing",
	ExactTask: func(g *rail.Game) string {
		if minor := boundToExchange(g, exchanger(g)); minor == nil {
			return "exchange a minor for a share, or pass to give up all that are left"
		}
		return ""
	},
	Waits:    inFinalExchange,
	Actor:    func(g *rail.Game) rail.Actor { return rail.Actor{Seat: exchanger(g)} },
	Handlers: []rail.Handler{rail.On(planFinalExchange)},
	Pass:     planGivingUp,
	Offer:    func(g *rail.Game, o *rail.Offers) { offerExchanges(g, o, exchanger(g)) },
}

func planFinalExchange(g *rail.Game, by events.Seat, e *events.Exchange) (rail.Effect, rail.Refusal) {
	do, refused := planExchange(g, by, e)
	return rail.Then(do, refused, func() {
		s := stateOf(g)
		if s.Exchanger = g.After(by); e.From != events.Pool {
			return // The turn ends once the minor's token has been dealt with.
		}
		if g.TurnCount++; g.House.Quirks {
			// On 18xx.games, a player who takes a share from the pool moves again.
			s.Exchanger = by
		}
	})
}

// boundToExchange is a minor that its owner may not give up, or nil.
func boundToExchange(g *rail.Game, owner events.Seat) *rail.Company {
	soldOut := func(c *rail.Company) bool { return source(g, c) == "" }
	for _, minor := range parts.MinorsOf(g, owner) {
		if reached := connections(g, minor); len(reached) > 0 && !slices.ContainsFunc(reached, soldOut) {
			return minor
		}
	}
	return nil
}

func planGivingUp(g *rail.Game) (rail.Effect, rail.Refusal) {
	by := exchanger(g)
	if minor := boundToExchange(g, by); minor != nil {
		return nil, g.Refuse(mustExchange, "%v cannot give up minor %v: it is connected to %v, which has a share for it.", g.Player(by), minor, connections(g, minor)[0])
	}
	return func() {
		giveUpMinors(g, by)
		stateOf(g).Exchanger = g.After(by)
		g.TurnCount++
	}, nil
}
