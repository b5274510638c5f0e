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
	q := &stateOf(g).queue
	for _, i := range slices.Clone(q.order) {
		if c := &g.Companies[i]; !q.homeless.Has(c) && !hasHome(g, c) {
			g.Narrate("%v has no city left to choose, and goes to the back of the queue.", c)
			q.remove(c)
			q.order = append(q.order, i)
			q.homeless.Add(c)
		}
	}
}

// freeHomeless lets a company start from the next stock round if a slot has appeared.
func freeHomeless(g *rail.Game) {
	q := &stateOf(g).queue
	for _, i := range q.order {
		if c := &g.Companies[i]; q.homeless.Has(c) && hasHome(g, c) {
			q.homeless.Remove(c)
			q.resting.Add(c)
		}
	}
}
