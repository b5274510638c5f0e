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
	g.builds++
	for i := range g.Companies {
		g.Companies[i].staleReach, g.Companies[i].sawSite = nil, false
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

// seesSite reports whether the token step has a city to offer, and remembers the
// answer as 18xx.games does. A company that has not been offered one since the last
// tile or token is judged on the present map, whatever else it saw.
func (g *Game) seesSite(c *Company) bool {
	reach := g.Board.Reach(c.Owner())
	if c.sawSite {
		reach = g.Reach(c)
	}
	c.sawSite = len(g.sitesIn(c, reach)) > 0
	return c.sawSite
}

// HasRoute reports whether a train could get from one of a company's stations to
// a second stop, ports aside.
func (g *Game) HasRoute(c *Company) bool { return g.Board.HasRoute(c.Owner(), false) }
