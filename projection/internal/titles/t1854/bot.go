package t1854

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/bots"
)

// Advice has a bot pay off its options, and spend on tunnels and mail only what
// its trains leave over.
func Advice(g *rail.Game, _ bots.Style, e events.Event, usual bots.Score) bots.Score {
	switch e := e.(type) {
	case *events.Option:
		if c := g.Company(e.Company); !c.Floated {
			return bots.Good / 2
		}
		return usual - bots.Fair/2
	case *events.Exercise:
		return bots.Good
	case *events.SellOption:
		return bots.Rarely
	case *events.Tunnel:
		if c := g.Company(e.Company); len(c.Trains) == 0 || isLocal(c) {
			return bots.Never
		}
	case *events.BuyMail:
		if len(g.Company(e.Company).Trains) == 0 {
			return bots.Never
		}
	}
	return usual
}
