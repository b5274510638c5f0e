package t1849

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
)

func placeHome(g *rail.Game, c *rail.Company) {
	if g.PlaceHome(c); c.Spec.Home == "" && hasHome(g, c) {
		g.AskHome(c, c.Spec.HomeChoices...)
	}
}

// hasHome reports whether a company has a fixed home, or a free slot to choose.
func hasHome(g *rail.Game, c *rail.Company) bool {
	return c.Spec.Home != "" || slices.ContainsFunc(c.Spec.HomeChoices, func(id events.Hex) bool {
		h, _ := g.Map.FindHex(id)
		return g.Board.Room(track.City{Hex: h}, c.Owner()) == track.OK
	})
}

// blockHomeless sends a company whose last possible home was taken to the back.
func blockHomeless(g *rail.Game, _ *rail.Company) {
	q := &stateOf(g).Queue
	for _, i := range slices.Clone(q.Order) {
		if c := &g.Companies[i]; !q.Homeless.Has(c) && !hasHome(g, c) {
			g.Narrate("%v has no city left to choose, and goes to the back of the queue.", c)
			q.remove(c)
			q.Order = append(q.Order, i)
			q.Homeless.Add(c)
		}
	}
}

// freeHomeless lets a company start from the next stock round if a slot has appeared.
func freeHomeless(g *rail.Game) {
	q := &stateOf(g).Queue
	for _, i := range q.Order {
		if c := &g.Companies[i]; q.Homeless.Has(c) && hasHome(g, c) {
			q.Homeless.Remove(c)
			q.Resting.Add(c)
		}
	}
}
