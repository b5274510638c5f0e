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
	usual := r.Rules.Turn[r.Rules.StepIndex(rail.TokenStep.Name)]
	r.Rules.Replace(usual.WaitingIf(func(g *rail.Game) bool { return usual.Waits(g) || !g.Op.Turn.Tokened && r.strayTokenIsComing() }))
}

// strayTokenIsComing reports whether the rest of this turn has a token that is out of
// reach, for which the token step has to wait although it has nothing to offer.
func (r *replay) strayTokenIsComing() bool {
	for _, line := range r.lines {
		if line.Kind == "turn" || line.Kind == "token" && line.Unconnected {
			return line.Kind == "token" && line.Who == r.Operating().String()
		}
	}
	return false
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
