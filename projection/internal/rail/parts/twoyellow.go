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

// doubleYellow is the switch of DoubleYellowOption.
const doubleYellow variants.Flag = "double_yellow_first_or"

// DoubleYellowOption gives a company TwoYellowTiles in its first turn, if the
// title's switch double_yellow_first_or is on.
func DoubleYellowOption(s *rail.Setup, r *rail.Rules) {
	if s.Switches.On(doubleYellow) {
		TwoYellowTiles(r, func(g *rail.Game) bool { return !g.Operating().Operated })
	}
}
