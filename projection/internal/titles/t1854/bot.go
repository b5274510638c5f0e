package t1854

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
)

// score has a bot pay off its options, and spend on tunnels and mail only what
// its trains leave over.
func score(g *rail.Game, _ rail.Style, e events.Event, usual rail.Score) rail.Score {
	switch e := e.(type) {
	case *events.Option:
		if c := g.Company(e.Company); !c.Floated {
			return rail.Good / 2
		}
		return usual - rail.Fair/2
	case *events.Exercise:
		return rail.Good
	case *events.SellOption:
		return rail.Rarely
	case *events.Tunnel:
		if c := g.Company(e.Company); len(c.Trains) == 0 || isLocal(c) || !leadsSomewhere(g, c, e) {
			return rail.Never
		}
		return rail.Fair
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
