package parts

import (
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
)

// DrawStep waits, for as long as there are names to shuffle, for the first seat's
// roll, and hands the drawn order to the title.
func DrawStep(task string, toShuffle func(*rail.Game) []string, drawn func(g *rail.Game, order []string)) *rail.Step {
	return &rail.Step{
		Name:      "draw",
		Task:      task,
		Exclusive: true,
		Waits:     func(g *rail.Game) bool { return len(toShuffle(g)) > 0 },
		Draw:      func(g *rail.Game) events.Draw { return events.Draw{Shuffle: toShuffle(g)} },
		Actor:     func(*rail.Game) rail.Actor { return rail.Actor{} },
		Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Roll) (rail.Effect, rail.Refusal) {
			names := toShuffle(g)
			if len(e.Dice) > 0 || !slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(slices.Values(e.Order))) {
				return nil, g.Refuse(game.BadOutcome, "The draw has to name each of %s once.", strings.Join(names, ", "))
			}
			return func() {
				g.Narrate("The draw gives %s.", strings.Join(e.Order, ", "))
				drawn(g, e.Order)
			}, nil
		})},
		Offer: func(_ *rail.Game, o *rail.Offers) { o.AddRoll(task) },
	}
}

// DealStep takes the place of the auction. Each player is dealt one private at
// random, and pays its price.
var DealStep = DrawStep("deal the privates", unsoldPrivates, func(g *rail.Game, order []string) {
	for seat, id := range order {
		p := g.Private(events.Private(id))
		g.Award(p, events.Seat(seat), p.Price)
	}
})

func unsoldPrivates(g *rail.Game) (ids []string) {
	for i := range g.Privates {
		if p := &g.Privates[i]; p.Unsold() {
			ids = append(ids, string(p.ID))
		}
	}
	return ids
}
