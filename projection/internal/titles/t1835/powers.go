package t1835

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// closesWhenBuilt is the power that closes a private once all its hexes have a tile.
const closesWhenBuilt variants.PowerType = "closes_when_built"

// addPowers lets a major use its president's privates. Their tiles and tokens are on
// top of the turn's own, and hold the steps open.
func (t *tables) addPowers(r *rail.Rules) {
	lay := r.Turn[r.StepIndex(rail.TrackStep.Name)]
	withTiles := lay.WaitingIf(func(g *rail.Game) bool { return lay.Waits(g) || hasPowerTile(g) }).
		With(rail.On(planPowerTile)).
		Offering(func(g *rail.Game, o *rail.Offers) {
			parts.OfferPowerLays(g, o, g.Operating().President, variants.LayTile)
		})
	withTiles.ExactTask = func(g *rail.Game) string {
		if lay.Waits(g) {
			return ""
		}
		return "use a private or pass"
	}
	r.Replace(t.withPowerTokens(withTiles), t.withPowerTokens(rail.TokenStep))
	r.On.Laid.Add(func(g *rail.Game, _ *rail.Company, _ track.Lay) { closeBuiltOver(g) })
}

// findPower finds a power that the operating company may use now.
func findPower(g *rail.Game, id events.Private, kind variants.PowerType) (*rail.Private, *variants.Power, rail.Refusal) {
	c := g.Operating()
	p, power, refused := g.Power(id, c, kind)
	switch {
	case refused != nil:
		return nil, nil, refused
	case c.IsMinor():
		return nil, nil, g.Refuse(rail.NoPower, "%v is a minor, and only a major can use %v.", c, p)
	case kind == variants.LayTile && stateOf(g).round.laid&privateBit(g, p) != 0:
		return nil, nil, g.Refuse(rail.NoPower, "%v has already laid a tile in this operating round.", p)
	}
	return p, power, nil
}

func privateBit(g *rail.Game, p *rail.Private) uint64 {
	return 1 << slices.IndexFunc(g.Privates, func(other rail.Private) bool { return other.ID == p.ID })
}

func hasPowerTile(g *rail.Game) bool {
	for p, power := range g.Powers(variants.LayTile) {
		if _, _, refused := findPower(g, p.ID, variants.LayTile); refused == nil && parts.Fits(g, power) {
			return true
		}
	}
	return false
}

func planPowerTile(g *rail.Game, _ events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
	if e.Private == "" {
		return nil, nil
	}
	p, power, refused := findPower(g, e.Private, variants.LayTile)
	if refused != nil {
		return nil, refused
	}
	do, refused := parts.PlanPowerLay(g, g.Operating(), p, power, e)
	return rail.Then(do, refused, func() {
		// The power is not spent: it lasts for as long as one of its tiles fits.
		p.Used = false
		stateOf(g).round.laid |= privateBit(g, p)
	})
}

func closeBuiltOver(g *rail.Game) {
	for p, power := range g.Powers(closesWhenBuilt) {
		empty := func(id events.Hex) bool {
			h, _ := g.Map.FindHex(id)
			return g.Board.TileOn(h).Tile == track.NoTile
		}
		if !slices.ContainsFunc(power.Hexes, empty) {
			g.ClosePrivate(p)
		}
	}
}

func (t *tables) withPowerTokens(step *rail.Step) *rail.Step {
	legal := func(g *rail.Game) bool {
		return slices.ContainsFunc(powerTokens(g), func(e *events.Token) bool {
			_, refused := t.checkPowerToken(g, g.Operating(), e)
			return refused == nil
		})
	}
	return step.WaitingIf(func(g *rail.Game) bool { return step.Waits(g) || legal(g) }).
		With(rail.On(t.planPowerToken)).
		Offering(func(g *rail.Game, o *rail.Offers) {
			for _, e := range powerTokens(g) {
				h, _ := g.Map.FindHex(e.Hex)
				o.Add(e, "in %s, free and on top of the turn's token; %s then closes", g.PlaceName(h), e.Private)
			}
		})
}

// powerTokens lists the tokens that the operating president's privates might place.
func powerTokens(g *rail.Game) (tokens []*events.Token) {
	c := g.Operating()
	for p, power := range g.Powers(parts.PlaceToken) {
		if c.IsMinor() || !g.Serves(p, power, c) {
			continue
		}
		for _, id := range power.Hexes {
			h, _ := g.Map.FindHex(id)
			for stop := range g.Board.Stops(h) {
				tokens = append(tokens, &events.Token{Company: c.ID, Private: p.ID, Hex: id, City: stop})
			}
		}
	}
	return tokens
}

func (t *tables) planPowerToken(g *rail.Game, by events.Seat, e *events.Token) (rail.Effect, rail.Refusal) {
	if e.Private == "" {
		return nil, nil
	}
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	return t.checkPowerToken(g, c, e)
}

func (t *tables) checkPowerToken(g *rail.Game, c *rail.Company, e *events.Token) (rail.Effect, rail.Refusal) {
	p, power, refused := findPower(g, e.Private, parts.PlaceToken)
	switch _, awaited := awaitedHome(g, c); {
	case refused != nil:
		return nil, refused
	case !slices.Contains(power.Hexes, e.Hex):
		return nil, g.Refuse(rail.NoPower, "The token of %v goes only on %v.", p, power.Hexes)
	case awaited && e.Hex == c.Spec.Home:
		return nil, g.Refuse(rail.BadToken, "%s is kept for the home token of %v.", e.Hex, c)
	}
	city, refused := g.FreeCity(c, e)
	if refused == nil {
		refused = t.hasSpareToken(g, c)
	}
	return rail.Then(func() {
		g.Narrate("The power of %v is used.", p)
		g.PlaceToken(c, city)
		g.MapChanged()
	}, refused, func() { g.ClosePrivate(p) })
}
