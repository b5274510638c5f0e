package t1880

import (
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/projection/refusal"
)

var noPermit = refusal.NewRule("no-permit", "In 1880 a company lays track only in the phases for which it has a building permit.")

func addBuilding(r *rail.Rules) {
	r.Replace(rail.TrackStep.WaitingIf(func(g *rail.Game) bool { return rail.TrackStep.Waits(g) && mayBuild(g, g.Operating()) }))
	parts.TwoYellowTiles(r, func(g *rail.Game) bool {
		c := g.Operating()
		return !c.IsMinor() && mayBuild(g, c) && (phaseOf(g).TwoYellow || slices.Contains(tablesOf(g).charters.TwoYellow, c.ID))
	})
	// The step is also a company's last chance to take a free train in time to run it.
	laying := r.Turn[r.StepIndex(rail.TrackStep.Name)]
	step := laying.WaitingIf(func(g *rail.Game) bool {
		c := g.Operating()
		return laying.Waits(g) || len(c.Trains) == 0 && trainGiftFor(g, c) != nil
	})
	step.ExactTask = func(g *rail.Game) string {
		if laying.Waits(g) {
			return ""
		}
		return "take a free train or pass"
	}
	r.Replace(step)
	r.OwnerReseatsHome = true
	r.May.Lay.Add(mayLay)
	r.Adjust.TileCost.Add(parts.TerrainDiscount{AmongOthers: true}.Less)
	r.Adjust.TokenCost.Add(func(g *rail.Game, _ *rail.Company, _ track.City, usual events.Money) events.Money {
		if g.Happened(tokenCostsDouble) {
			return 2 * usual
		}
		return usual
	})
	r.Adjust.TokenReason.Add(func(g *rail.Game, c *rail.Company, _ track.City, usual string) string {
		if !g.Happened(tokenCostsDouble) {
			return usual
		}
		single := c.Spec.TokenCosts[c.TokensUsed-1]
		return g.Books().Currency().Sprintf("token number %d of %v costs %v, which has doubled by phase %s: %v", c.TokensUsed, c, single, g.Phase().ID, 2*single)
	})
}

// allows reports whether a permit is among some.
func allows(permits, permit string) bool { return strings.Contains(permits, permit) }

func mayBuild(g *rail.Game, c *rail.Company) bool {
	if c.IsMinor() {
		return !investorsStopped(g)
	}
	return allows(charterOf(g, c).Permits, phaseOf(g).Permit)
}

func mayLay(g *rail.Game, c *rail.Company, lay track.Lay) rail.Refusal {
	if !mayBuild(g, c) {
		return g.Refuse(noPermit, "%v has the permits %s, and phase %s needs %s.", c, charterOf(g, c).Permits, g.Phase().ID, phaseOf(g).Permit)
	}
	tile := g.Map.Tile(lay.Tile).ID
	better, listed := tablesOf(g).building.SecondBest[tile]
	if listed && slices.ContainsFunc(g.Board.Lays(lay.Hex, track.Ordinary), func(l track.Lay) bool { return g.Map.Tile(l.Tile).ID == better }) {
		hex := string(g.Map.Hex(lay.Hex).ID)
		return g.Refuse(rail.BadTile, "Tile %s cannot go on %s while a tile %s could.", tile, hex, better).Try("hex " + hex)
	}
	return nil
}
