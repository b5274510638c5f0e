package parts

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
)

var badAnswer = refusal.NewRule("bad-choice", "A question is answered with one of the choices that are open at that moment.")

// Question is a decision among a few named answers, which cannot be passed.
type Question struct {
	// Word is what a move calls it, and Step what status does.
	Word events.Question
	Step rail.StepName
	Task string
	// Asked reports whether it has to be answered now, and Actor by whom.
	Asked func(*rail.Game) bool
	Actor func(*rail.Game) rail.Actor
	// Choices lists the answers that are open.
	Choices func(*rail.Game) []Choice
}

// Choice is one answer to a Question, with what it means and does.
type Choice struct {
	Answer events.Reply
	About  string
	Do     rail.Effect
}

// Interrupt is the question as one of Rules.Interrupts.
func (q Question) Interrupt() *rail.Step {
	return &rail.Step{
		Name: q.Step, Task: q.Task, Exclusive: true, Waits: q.Asked, Actor: q.Actor,
		Handlers: []rail.Handler{rail.On(q.plan)},
		Offer: func(g *rail.Game, o *rail.Offers) {
			for _, choice := range q.Choices(g) {
				o.Add(&events.Choose{Question: q.Word, Answer: choice.Answer}, "%s", choice.About)
			}
		},
	}
}

func (q Question) plan(g *rail.Game, by events.Seat, e *events.Choose) (rail.Effect, rail.Refusal) {
	if e.Question != q.Word {
		return nil, g.Refuse(badAnswer, "%v has to %s, and is not asked about %.40q.", g.Player(by), q.Task, e.Question)
	}
	choices := q.Choices(g)
	if i := slices.IndexFunc(choices, func(c Choice) bool { return c.Answer == e.Answer }); i >= 0 {
		return choices[i].Do, nil
	}
	var open []events.Reply
	for _, choice := range choices {
		open = append(open, choice.Answer)
	}
	return nil, g.Refuse(badAnswer, "%v has to %s, and can choose %s, but not %.40q.", g.Player(by), q.Task, prose.List(open, "or"), e.Answer)
}
