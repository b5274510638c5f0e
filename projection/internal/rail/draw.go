package rail

import (
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/view"
)

// DrawStep waits, for as long as Rules.Draw has names to shuffle, for the first
// seat's roll, and hands the drawn order to the title.
func DrawStep(task string, drawn func(g *Game, order []string)) *Step {
	return &Step{
		Name:      "draw",
		Task:      task,
		Exclusive: true,
		Waits:     func(g *Game) bool { return len(g.Draw().Shuffle) > 0 },
		Actor:     func(*Game) Actor { return Actor{} },
		Handlers: []Handler{On(func(g *Game, _ events.Seat, e *events.Roll) (Effect, Refusal) {
			names := g.Draw().Shuffle
			if len(e.Dice) > 0 || !slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(slices.Values(e.Order))) {
				return nil, g.Refuse(game.BadOutcome, "The draw has to name each of %s once.", strings.Join(names, ", "))
			}
			return func() {
				g.Narrate("The draw gives %s.", strings.Join(e.Order, ", "))
				drawn(g, e.Order)
			}, nil
		})},
		Offer: func(_ *Game, o *Offers) {
			o.moves = append(o.moves, view.Move{By: o.actor, Event: &events.Roll{}, About: task})
		},
	}
}
