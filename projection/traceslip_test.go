package projection

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
)

// The two events of this file get a trace past a slip of its players. No log can
// hold them, and only the game of a replay has a handler for them.

// unconnected is a tile or a token that is excused its connection, and nothing else.
type unconnected struct{ events.Event }

// credit is a revenue that the players added up wrongly, so that no routes earn it.
type credit events.Money

func (credit) Type() events.Type { return "credit" }
func (c credit) Words() string   { return fmt.Sprint("credit ", int64(c)) }

func (r *replay) allowSlips() {
	r.Rules.SideMoves = append(slices.Clip(r.Rules.SideMoves), &rail.Step{
		Handlers: []rail.Handler{rail.On(planUnconnected), rail.On(planCredit)},
		Offer:    func(*rail.Game, *rail.Offers) {},
	})
	r.holdOpen(rail.TokenStep.Name, func(line *traceLine) bool { return line.Kind == "token" && line.Unconnected && !r.Op.Turn.Tokened })
	r.holdOpen(rail.RunStep.Name, func(line *traceLine) bool { return line.Kind == "run" && line.Routes == nil })
}

// holdOpen has a step wait, although it may have nothing to offer, while the rest of the turn has a slip for it.
func (r *replay) holdOpen(name rail.StepName, isSlip func(*traceLine) bool) {
	usual := r.Rules.Turn[r.Rules.StepIndex(name)]
	r.Rules.Replace(usual.WaitingIf(func(g *rail.Game) bool {
		for i := 0; i < len(r.lines) && r.lines[i].Kind != "turn"; i++ {
			if line := &r.lines[i]; line.Who == g.Operating().String() && isSlip(line) {
				return true
			}
		}
		return usual.Waits(g)
	}))
}

func planUnconnected(g *rail.Game, _ events.Seat, slip unconnected) (rail.Effect, rail.Refusal) {
	c := g.Operating()
	if lay, ok := slip.Event.(*events.Lay); ok {
		return g.PlanLay(c, lay, rail.LayTerms{Anywhere: true})
	}
	token := slip.Event.(*events.Token)
	h, _ := g.Map.FindHex(token.Hex)
	return g.PlanToken(c, token, g.TokenPrice(c, track.City{Hex: h, Stop: token.City}))
}

func planCredit(g *rail.Game, _ events.Seat, revenue credit) (rail.Effect, rail.Refusal) {
	return func() {
		g.Op.Turn.Revenue = events.Money(revenue)
		g.CloseStep()
	}, nil
}
