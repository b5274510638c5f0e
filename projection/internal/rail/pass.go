package rail

import (
	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
)

// MustDecide refuses a pass where a choice has to be made.
var MustDecide = refusal.NewRule("must-decide", "A step that needs a choice, such as a run, a dividend or a par price, cannot be passed.")

// passOf is the pass that an actor would make.
func passOf(a Actor) *events.Pass {
	switch {
	case a.Private != nil:
		return &events.Pass{Private: a.Private.ID}
	case a.Company != nil:
		return &events.Pass{Company: a.Company.ID}
	}
	return &events.Pass{}
}

func (g *Game) planPass(actor Actor, e *events.Pass) (Effect, Refusal) {
	if *e != *passOf(actor) {
		return nil, g.Refuse(game.NotYourTurn, "That pass is out of turn: the game waits for %s to %s.", g.describe(actor), g.waiting.Task)
	}
	step := g.waiting
	if step.Pass == nil {
		return nil, g.Refuse(MustDecide, "%s cannot pass, and has to %s.", g.describe(actor), step.Task)
	}
	do, refused := step.Pass(g)
	if refused != nil || !g.books.Narrating() {
		return do, refused
	}
	return func() {
		if actor.isPlayer() {
			g.Narrate("%s passes.", g.id(actor))
		} else {
			g.Narrate("%s passes the %s step.", g.id(actor), step.Name)
		}
		do()
	}, nil
}

// planDone passes step after step, until the turn is over or a choice is due.
func (g *Game) planDone(actor Actor) (Effect, Refusal) {
	first, refused := g.planPass(actor, passOf(actor))
	if refused != nil {
		return nil, refused
	}
	turn := g.TurnCount
	return func() {
		for do := first; do != nil; {
			g.Op.Turn.EndsDone = false
			g.play(actor.Seat, passOf(actor), do)
			if g.over() || g.Op.Turn.EndsDone || g.TurnCount != turn || actor.Company == nil || !g.InTurn() || g.actor() != actor {
				return
			}
			do, _ = g.planPass(actor, passOf(actor))
		}
	}, nil
}
