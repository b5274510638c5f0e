package t1854

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
)

// appeal has a bot pay off its options, and spend on tunnels and mail only what
// its trains leave over.
func appeal(g *rail.Game, _ rail.Style, e events.Event, usual rail.Appeal) rail.Appeal {
	switch e := e.(type) {
	case *events.Option:
		if c := g.Company(e.Company); !c.Floated {
			return rail.Keen / 2
		}
		return usual - rail.Mild/2
	case *events.Exercise:
		return rail.Keen
	case *events.SellOption:
		return rail.Seldom
	case *events.Tunnel:
		if c := g.Company(e.Company); len(c.Trains) == 0 || isLocal(c) || !leadsSomewhere(g, c, e) {
			return rail.Never
		}
		return rail.Mild
	case *events.BuyMail:
		if len(g.Company(e.Company).Trains) == 0 {
			return rail.Never
		}
	}
	return usual
}

// leadsSomewhere reports whether a tunnel brings a further stop within reach.
func leadsSomewhere(g *rail.Game, c *rail.Company, e *events.Tunnel) bool {
	lay, _ := fitTunnel(g, c, e)
	board := g.Board.Clone()
	board.Lay(lay)
	before, after := g.Reach(c), board.Reach(c.Owner())
	for h := range g.Map.Hexes() {
		for i := range board.Stops(h) {
			if stop := (track.City{Hex: h, Stop: i}); after.Stop(stop) && !before.Stop(stop) {
				return true
			}
		}
	}
	return false
}
