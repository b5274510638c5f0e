package rail

import "scrip/projection/internal/rail/track"

// Reach is what a company reaches, for laying track and placing tokens.
func (g *Game) Reach(c *Company) *track.Reach {
	if c.staleReach != nil && c.sawBoard == g.builds {
		return c.staleReach
	}
	return g.Board.Reach(c.Owner())
}

// MapChanged notes that a player's move has changed the map.
func (g *Game) MapChanged() {
	g.builds, g.sawSite, g.sawNoSite = g.builds+1, 0, 0
	for i := range g.Companies {
		g.Companies[i].staleReach = nil
	}
}

// FreezeReach comes before a token that is placed without a move. 18xx.games
// overlooks such a token until the next tile or token, so under site_quirks a
// company that has looked at the map since the last one keeps what it saw.
func (g *Game) FreezeReach() {
	for i := range g.Companies {
		if c := &g.Companies[i]; g.House.Quirks && c.Operated && c.sawBoard == g.builds {
			c.staleReach = g.Reach(c)
		}
	}
}

// SeesSite reports whether the token step has a city to offer, and remembers the
// answer as 18xx.games does. A company that has not been offered one since the last
// tile or token is judged on the present map, whatever else it saw.
func (g *Game) SeesSite(c *Company) bool {
	reach := g.Board.Reach(c.Owner())
	if g.sawSite.Has(c) {
		reach = g.Reach(c)
	}
	if g.sawSite.Remove(c); len(g.sitesIn(c, reach)) > 0 {
		g.sawSite.Add(c)
	}
	return g.sawSite.Has(c)
}

// RecallsSite is SeesSite for a title whose companies close and free their cities.
// Under site_quirks a company that has found no city since the last tile or token
// does not look again.
func (g *Game) RecallsSite(c *Company) bool {
	if c.Operated && g.sawNoSite.Has(c) {
		return false
	}
	sees := g.SeesSite(c)
	if g.sawNoSite.Remove(c); !sees && g.House.Quirks {
		g.sawNoSite.Add(c)
	}
	return sees
}

// HasRoute reports whether a train could get from one of a company's stations to
// a second stop, ports aside.
func (g *Game) HasRoute(c *Company) bool { return g.Board.HasRoute(c.Owner(), false) }
