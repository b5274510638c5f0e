package t1835

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
)

func (t *tables) addBuilding(s *rail.Setup, r *rail.Rules) {
	for i, c := range s.Spec.Companies {
		if home, ok := s.Map.FindHex(cmp.Or(c.Home, charterOf(s, t.prussian.Founder).Home)); ok {
			t.distances[i] = s.Map.Distances(home)
		}
	}
	r.Replace(rail.TrackStep.With(rail.On(planHomeTile)).Offering(offerHomeTiles))
	parts.TwoYellowTiles(r, func(g *rail.Game) bool {
		return !g.Operating().IsMinor() && slices.Contains(t.twoYellowIn, g.Phase().ID)
	})
	t.addPowers(r)
	r.On.TurnOpened.Add(askHome)
	r.On.Laid.Add(func(g *rail.Game, _ *rail.Company, lay track.Lay) {
		for i := range g.Companies {
			if home, awaited := awaitedHome(g, &g.Companies[i]); awaited && home == lay.Hex {
				askHome(g, &g.Companies[i])
			}
		}
	})
	r.Adjust.TokenCost.Add(func(_ *rail.Game, c *rail.Company, city track.City, _ events.Money) events.Money {
		return t.tokenCost(c, city)
	})
	r.Adjust.TokenReason.Add(func(g *rail.Game, c *rail.Company, city track.City, _ string) string {
		return g.Books().Currency().Sprintf("%s is %s from the home of %v, at %v each: %v",
			g.PlaceName(city.Hex), prose.Count(t.distances[c.Index][city.Hex], "step"), c, t.tokenPerHex, t.tokenCost(c, city))
	})
	r.May.Token.Add(t.mayToken)
}

// awaitedHome is the hex on which a floated major has yet to choose its home city.
func awaitedHome(g *rail.Game, c *rail.Company) (home track.Hex, awaited bool) {
	if !c.Spec.HomeAnyCity || !c.Floated {
		return home, false
	}
	home, _ = g.Map.FindHex(c.Spec.Home)
	_, awaited = g.Board.ReservedOn(home, c.Owner())
	return home, awaited
}

// askHome has a major choose its home city, once a tile lies there.
func askHome(g *rail.Game, c *rail.Company) {
	if home, awaited := awaitedHome(g, c); awaited && g.Board.TileOn(home).Tile != track.NoTile {
		g.AskHome(c, c.Spec.Home)
	}
}

// planHomeTile lets a major whose home token is still to come build on that hex without a connection.
func planHomeTile(g *rail.Game, by events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
	c := g.Operating()
	if _, awaited := awaitedHome(g, c); !awaited || e.Private != "" || e.Hex != c.Spec.Home {
		return nil, nil
	}
	if _, refused := g.Acting(by, e.Company); refused != nil {
		return nil, refused
	}
	return g.PlanLay(c, e, rail.LayTerms{Anywhere: true})
}

func offerHomeTiles(g *rail.Game, o *rail.Offers) {
	c := g.Operating()
	if home, awaited := awaitedHome(g, c); awaited && !g.Reach(c).Touches(home) {
		o.Lays(c.President, events.Lay{Company: c.ID}, home, rail.LayTerms{})
	}
}

func (t *tables) tokenCost(c *rail.Company, city track.City) events.Money {
	return t.tokenPerHex * events.Money(t.distances[c.Index][city.Hex])
}

// mayToken checks the turn's own token.
func (t *tables) mayToken(g *rail.Game, c *rail.Company, city track.City) rail.Refusal {
	if g.Op.Turn.Tokened {
		return g.Refuse(rail.BadToken, "%v has already placed this turn's token.", c)
	}
	if cost := t.tokenCost(c, city); cost > g.Treasury(c) {
		return g.Refuse(game.TooLittle, "%v cannot pay for that token: at %s from its home it costs %v, and %v has %v.",
			c, lazily(func() string { return prose.Count(t.distances[c.Index][city.Hex], "step") }), cost, c, g.Treasury(c))
	}
	return t.hasSpareToken(g, c)
}

// hasSpareToken refuses a token that is kept for the company's home, or for a minor that has yet to join it.
func (t *tables) hasSpareToken(g *rail.Game, c *rail.Company) rail.Refusal {
	kept := 0
	if _, awaited := awaitedHome(g, c); awaited {
		kept++
	}
	if c.ID == t.prussian.Company {
		for _, j := range t.joiners {
			if minor := g.Company(j.minor); minor != nil && !minor.Closed && minor.Spec.Home != g.Company(t.prussian.Founder).Spec.Home {
				kept++
			}
		}
	}
	switch {
	case c.TokensLeft() == 0:
		return g.Refuse(rail.BadToken, "%v has no token left.", c)
	case c.TokensLeft() <= kept:
		return g.Refuse(rail.BadToken, "The tokens that %v has left are kept for its home, or for the minors that have yet to join it.", c)
	}
	return nil
}
