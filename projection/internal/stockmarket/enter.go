package stockmarket

import (
	"scrip/events"
	"scrip/events/prose"
	"scrip/variants"
)

// enter is not a landing: it costs nothing, and the throw is still to come.
func (g *Game) enter(e *events.Enter) error {
	p := g.mover()
	switch {
	case g.stage != throwing:
		return g.notNow("enter the market")
	case p.onBoard:
		return g.refuse(notAWorker, "%s is on the board already, at %s.", g.name(), g.describe(p.spot))
	case e.Square < 0 || int(e.Square) >= len(g.Squares) || g.Squares[e.Square].Kind != variants.StartSquare:
		return g.refuse(notAStart, "Square %d is not a START square: choose %s.", e.Square, prose.List(g.Starts, "or")).
			Try((&events.Enter{Square: g.Starts[0]}).Words())
	}
	p.job, p.onBoard, p.spot = noJob, true, spot{ring: e.Square}
	g.mustEnter = false
	if g.books.Narrating() {
		g.books.Narrate("%s leaves work with %v, and enters the market on square %d.", g.name(), g.cash(), e.Square)
	}
	return nil
}
