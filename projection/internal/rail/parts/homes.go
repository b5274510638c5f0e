package parts

import "scrip/projection/internal/rail"

// PlaceHomes places the home token of every floated company that has yet to, in operating order.
func PlaceHomes(g *rail.Game) {
	for _, c := range g.InOrder() {
		if c.Floated {
			g.PlaceHome(c)
		}
	}
}
