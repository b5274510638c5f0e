package t1835

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/bots"
)

// Advice has a bot start the majors as they come on sale, since the others will help
// to float them, and nationalise only with cash to spare.
func Advice(g *rail.Game, _ bots.Style, e events.Event, usual bots.Score) bots.Score {
	switch e := e.(type) {
	case *events.Par:
		return max(usual, 2*bots.Fair)
	case *events.Nationalise:
		if c := g.Company(e.Company); g.Cash(g.Next()) < 3*c.Value(e.Percent, c.Price()) {
			return bots.Never
		}
	}
	return usual
}
