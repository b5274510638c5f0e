package rail

import (
	"strings"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

// Apply implements game.Game.
func (g *Game) Apply(act game.Act) error {
	do, refused := g.planAct(act)
	if refused != nil {
		return g.withHint(refused, act)
	}
	if !events.IsAside(act.Event) {
		g.clock.start(act.At)
		g.forgetStoppedOrder(act.By)
	}
	g.clock.now = act.At
	g.openLine(act.Line)
	g.play(act.By, act.Event, do)
	g.carryOutOrders()
	return nil
}

// play carries out a checked move, and settles the game.
func (g *Game) play(by events.Seat, e events.Event, do Effect) {
	_, done := e.(*events.Done)
	counts := !done && !events.IsAside(e)
	if counts {
		if g.MoveCount++; g.books.Narrating() {
			g.books.Report(view.Happening{Move: &view.Move{By: by, Event: e}})
		}
	}
	do()
	if counts {
		notify(g, g.Rules.On.Played, e)
	}
	g.alertOrders(by, e)
	g.settle()
}

func (g *Game) planAct(act game.Act) (Effect, Refusal) {
	if _, ok := act.Event.(*events.CallTime); ok && !g.over() {
		return g.planCallTime(act)
	}
	if order, ok := act.Event.(*events.Order); ok && !g.over() {
		return g.planOrder(act.By, order, act.Unseen)
	}
	return g.plan(act.By, act.Event)
}

// plan finds the handler of a move, and has it checked.
func (g *Game) plan(by events.Seat, e events.Event) (Effect, Refusal) {
	if g.over() {
		return nil, g.Refuse(game.Over, "The game is over: %s.", g.end.Why)
	}
	actor := g.actor()
	if by == actor.Seat || g.waiting.AnySeat {
		if do, refused := g.waiting.Check(g, by, e); do != nil || refused != nil {
			return do, refused
		}
	}
	for _, side := range g.Rules.SideMoves {
		if do, refused := side.Check(g, by, e); do != nil || refused != nil {
			return do, refused
		}
	}
	switch e := e.(type) {
	case *events.Pass:
		if by == actor.Seat {
			return g.planPass(actor, e)
		}
	case *events.Done:
		if by == actor.Seat {
			return g.planDone(actor)
		}
	case *events.Correct:
		return g.planCorrect(e)
	case *events.EndGame:
		return func() { g.EndNow("the players ended it") }, nil
	}
	return nil, g.OutOfPlace(by, e)
}

// OutOfPlace refuses a move that the game is not waiting for.
func (g *Game) OutOfPlace(by events.Seat, e events.Event) Refusal {
	if g.quiet {
		return &g.unworded
	}
	rule, actor := game.NotNow, g.actor()
	if by != actor.Seat {
		rule = game.NotYourTurn
	}
	// The rest of the words may have been filled in for a move that was never possible.
	verb, _, _ := strings.Cut(e.Words(), " ")
	return g.Refuse(rule, "%v cannot play %q now: the game waits for %s to %s.", g.Player(by), verb, g.describe(actor), g.waiting.task(g))
}

// Refuse makes a refusal, formatted by Currency.Sprintf.
func (g *Game) Refuse(rule *refusal.Rule, format string, args ...any) Refusal {
	if g.quiet {
		return &g.unworded
	}
	return rule.Refuse(g.books.Currency().Sprintf(format, args...)).Try("")
}

// Waiting is the step that waits.
func (g *Game) Waiting() *Step { return g.waiting }

func (g *Game) actor() Actor {
	if g.waiting.Actor != nil {
		return g.waiting.Actor(g)
	}
	return g.Operating().Actor()
}

// id is what status calls an actor.
func (g *Game) id(a Actor) string {
	switch {
	case a.Private != nil:
		return string(a.Private.ID)
	case a.Company != nil:
		return string(a.Company.ID)
	}
	return g.Player(a.Seat).String()
}

func (g *Game) describe(a Actor) string {
	if a.isPlayer() {
		return g.id(a)
	}
	return g.id(a) + " (" + g.Player(a.Seat).String() + ")"
}

// Next implements game.Game.
func (g *Game) Next() events.Seat {
	if g.over() {
		return events.NoSeat
	}
	return g.next
}

// Draw implements game.Game.
func (g *Game) Draw() events.Draw {
	if g.over() || g.waiting.Draw == nil {
		return events.Draw{}
	}
	return g.waiting.Draw(g)
}

// Partner implements game.Game.
func (g *Game) Partner(act game.Act) events.Seat {
	other := events.NoSeat
	switch e := act.Event.(type) {
	case *events.BuyPrivate:
		if p := g.Private(e.Private); p != nil {
			other = g.books.Seat(p.Owner)
		}
	case *events.BuyTrain:
		if seller := g.Company(e.Seller); seller != nil {
			other = seller.President
		}
	case interface{ Counterparty() events.Company }:
		if seller := g.Company(e.Counterparty()); seller != nil {
			other = seller.President
		}
	}
	if other == events.NoSeat && g.Rules.Partner != nil {
		other = g.Rules.Partner(g, act.Event)
	}
	if other == act.By {
		return events.NoSeat
	}
	return other
}
