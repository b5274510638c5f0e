package rail

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/refusal"
)

// Effect carries out a move that has passed every check.
type Effect func()

// Refusal says why a move is against the rules, and is nil for a legal move.
type Refusal = *refusal.Error

// Handler checks a move. It returns two nils for a move that is not its business.
type Handler func(g *Game, by events.Seat, e events.Event) (Effect, Refusal)

// On makes a Handler of a function that takes one type of event.
func On[E events.Event](plan func(*Game, events.Seat, E) (Effect, Refusal)) Handler {
	return func(g *Game, by events.Seat, e events.Event) (Effect, Refusal) {
		if typed, ok := e.(E); ok {
			return plan(g, by, typed)
		}
		return nil, nil
	}
}

// Actor is who a step waits for: a player, who may act for a company or a private.
type Actor struct {
	Seat    events.Seat
	Company *Company
	Private *Private
}

func (a Actor) isPlayer() bool { return a.Company == nil && a.Private == nil }

// StepName names a step in a word or two.
type StepName string

// Step is one decision that a game can wait for, or a family of side moves.
type Step struct {
	Name StepName
	// Task is what its actor has to do.
	Task string
	// ExactTask, if set, may put the Task more exactly for the present position.
	ExactTask func(*Game) string
	// Waits reports whether there is anything to decide.
	Waits func(*Game) bool
	// Actor is who decides. If nil, that is the operating company.
	Actor func(*Game) Actor
	// Handlers take the step's moves. They are asked only about the actor's
	// moves, unless the step is a side move or AnySeat is set.
	Handlers []Handler
	AnySeat  bool
	// Exclusive keeps a company's side moves out while the step waits.
	Exclusive bool
	// Pass checks a pass. If nil, the step cannot be passed.
	Pass func(*Game) (Effect, Refusal)
	// PassMeans says what a pass does, where that is more than to end a turn or skip a step.
	PassMeans string
	// Offer proposes the step's moves, but for a pass.
	Offer func(*Game, *Offers)
	// Skip, if set, runs when a stock turn or a step of an operating turn does not wait.
	Skip func(*Game)
	// Draw, if set, says what the roll that the step waits for leaves to chance.
	Draw func(*Game) events.Draw
}

// Optional is the Pass of an operating step that may always be closed.
func Optional(g *Game) (Effect, Refusal) { return g.CloseStep, nil }

// WaitingIf is a copy of the step with another waiting condition.
func (s *Step) WaitingIf(waits func(*Game) bool) *Step {
	twin := *s
	twin.Waits = waits
	return &twin
}

// With is a copy of the step whose first handlers are these.
func (s *Step) With(handlers ...Handler) *Step {
	twin := *s
	twin.Handlers = slices.Concat(handlers, s.Handlers)
	return &twin
}

// Offering is a copy of the step that also proposes more moves.
func (s *Step) Offering(more func(*Game, *Offers)) *Step {
	twin := *s
	twin.Offer = func(g *Game, o *Offers) {
		s.Offer(g, o)
		more(g, o)
	}
	return &twin
}

// Automatic is a step of a turn that never waits, and does something in passing.
func Automatic(name StepName, act func(*Game)) *Step {
	return &Step{Name: name, Waits: func(*Game) bool { return false }, Skip: act}
}

// Asking is a copy of the step that waits for another actor.
func (s *Step) Asking(actor func(*Game) Actor) *Step {
	twin := *s
	twin.Actor = actor
	return &twin
}

// Unless is a copy of the step that, while a condition holds, waits, judges and
// offers as another does.
func (s *Step) Unless(holds func(*Game) bool, other *Step) *Step {
	now := func(g *Game) *Step {
		if holds(g) {
			return other
		}
		return s
	}
	twin := s.WaitingIf(func(g *Game) bool { return now(g).Waits(g) })
	twin.Handlers = []Handler{func(g *Game, by events.Seat, e events.Event) (Effect, Refusal) { return now(g).Check(g, by, e) }}
	twin.Offer = func(g *Game, o *Offers) { now(g).Offer(g, o) }
	twin.Skip = func(g *Game) { now(g).skip(g) }
	return twin
}

func (s *Step) skip(g *Game) {
	if s.Skip != nil {
		s.Skip(g)
	}
}

// task is what the step's actor has to do now.
func (s *Step) task(g *Game) string {
	if s.ExactTask == nil {
		return s.Task
	}
	return cmp.Or(s.ExactTask(g), s.Task)
}

// Check asks the step's handlers about a move, whether or not the step is waiting.
func (s *Step) Check(g *Game, by events.Seat, e events.Event) (Effect, Refusal) {
	for _, handle := range s.Handlers {
		if do, refused := handle(g, by, e); do != nil || refused != nil {
			return do, refused
		}
	}
	return nil, nil
}

// Then is an effect followed by another. It passes a refusal through, so that it
// can wrap a call of a Plan function.
func Then(do Effect, refused Refusal, after Effect) (Effect, Refusal) {
	if refused != nil {
		return nil, refused
	}
	return func() { do(); after() }, nil
}
