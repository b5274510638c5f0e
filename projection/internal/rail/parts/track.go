package parts

import (
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// TwoYellowTiles lets a company lay two tiles on empty hexes in place of one tile
// of any kind, whenever a condition holds.
func TwoYellowTiles(r *rail.Rules, allowed func(*rail.Game) bool) {
	secondLeft := func(g *rail.Game) bool { return g.Op.Turn.Lays == 1 && !g.Op.Turn.Upgraded && allowed(g) }
	r.LaysAgain = func(g *rail.Game, lay track.Lay) bool {
		return secondLeft(g) && g.Board.Colour(lay.Hex) == variants.White
	}
	step := r.Turn[r.StepIndex(rail.TrackStep.Name)]
	r.Replace(step.WaitingIf(func(g *rail.Game) bool { return step.Waits(g) || secondLeft(g) }))
}
