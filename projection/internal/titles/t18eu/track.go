package t18eu

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

func (f *tables) addTrack(r *rail.Rules) {
	parts.TwoYellowTiles(r, func(g *rail.Game) bool { return g.Operating().IsMinor() && !g.Operating().Operated })
	r.May.Lay.Add(minorsDoNotUpgrade)
	r.Partner = f.consenter
	r.On.Laid.Add(returnDoubledTokens)
	r.Adjust.Runner.Add(f.addRedToRed)
}

func minorsDoNotUpgrade(g *rail.Game, c *rail.Company, lay track.Lay) rail.Refusal {
	if c.IsMinor() && g.Board.Colour(lay.Hex) != variants.White {
		return g.Refuse(rail.BadTile, "A minor lays only yellow tiles on empty hexes, and %s is not empty.", g.PlaceName(lay.Hex))
	}
	return nil
}

// consenter is the owner of the minor whose consent a tile needs, or NoSeat.
func (f *tables) consenter(g *rail.Game, e events.Event) events.Seat {
	lay, ok := e.(*events.Lay)
	if !ok {
		return events.NoSeat
	}
	for _, minor := range parts.Minors(g) {
		if slices.Contains(f.consentHexes(g, minor), lay.Hex) {
			return minor.President
		}
	}
	return events.NoSeat
}

// consentHexes lists those of a minor that still have no tile.
func (f *tables) consentHexes(g *rail.Game, minor *rail.Company) []events.Hex {
	return slices.DeleteFunc(slices.Clone(f.Minors.ConsentHexes[minor.ID]), func(id events.Hex) bool {
		h, _ := g.Map.FindHex(id)
		return g.Board.TileOn(h).Tile != track.NoTile
	})
}

// returnDoubledTokens leaves a corporation one token in a city that a tile has made of several.
func returnDoubledTokens(g *rail.Game, _ *rail.Company, lay track.Lay) {
	tokens := g.Board.Tokens()
	for i, token := range tokens {
		same := func(other track.Token) bool { return other.Owner == token.Owner && other.City == token.City }
		if token.Hex != lay.Hex || !slices.ContainsFunc(tokens[:i], same) {
			continue
		}
		c := &g.Companies[token.Owner]
		before := len(g.Board.Stations(token.Owner))
		g.Board.RemoveFrom(token.City, token.Owner)
		g.Board.Place(token.City, token.Owner)
		c.TokensUsed = max(1, c.TokensUsed-before+len(g.Board.Stations(token.Owner)))
		g.Narrate("%v keeps one token in %s, and takes back the rest.", c, g.PlaceName(lay.Hex))
		returnDoubledTokens(g, nil, lay)
		return
	}
}

func (f *tables) addRedToRed(g *rail.Game, c *rail.Company, r *track.Runner) {
	perToken, most := f.perToken[g.PhaseIndex], f.mostBonus[g.PhaseIndex]
	if perToken == 0 || most == 0 {
		return
	}
	stations := g.Board.Stations(c.Owner())
	r.Extras = append(r.Extras, track.Extra{Name: "red to red", RedEnds: true, Most: most, Each: func(call track.Call) events.Money {
		if slices.Contains(stations, call.City) {
			return perToken
		}
		return 0
	}})
}
