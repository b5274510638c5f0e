package t1856

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
)

// trackStep also replaces towns, late in the game.
var trackStep = rail.TrackStep.With(rail.On(planTown)).Offering(offerTowns)

var townTerms = rail.LayTerms{Licence: track.Swap}

// forTown lists the tiles that may now take the place of the town on a hex.
func forTown(g *rail.Game, h track.Hex) []events.Tile {
	towns := &stateOf(g).towns
	if old := g.Board.TileOn(h).Tile; old != track.NoTile && g.Reached(towns.FromPhase) {
		return towns.ReplacedBy[g.Map.Tile(old).ID]
	}
	return nil
}

func planTown(g *rail.Game, by events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
	if h, ok := g.Map.FindHex(e.Hex); !ok || e.Private != "" || !slices.Contains(forTown(g, h), e.Tile) {
		return nil, nil
	}
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	return g.PlanLay(c, e, townTerms)
}

func offerTowns(g *rail.Game, o *rail.Offers) {
	c := g.Operating()
	for h := range g.Map.Hexes() {
		if len(forTown(g, h)) > 0 && g.Reach(c).Touches(h) {
			o.Lays(c.President, events.Lay{Company: c.ID}, h, townTerms)
		}
	}
}

// tokenStep counts a loan that the company could take, and a private's free token.
var tokenStep = rail.TokenStep.With(rail.On(planFreeToken)).WaitingIf(func(g *rail.Game) bool {
	c := g.Operating()
	return !g.Op.Turn.Tokened && c.TokensLeft() > 0 && (c.TokenCost() <= withLoan(g, c) || hasFreeToken(g, c)) && g.RecallsSite(c)
})
