package parts

import (
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// doubleYellow is the switch of DoubleYellowOption.
const doubleYellow variants.Flag = "double_yellow_first_or"

// DoubleYellowOption gives a company TwoYellowTiles in its first turn, if the
// title's switch double_yellow_first_or is on.
func DoubleYellowOption(s *rail.Setup, r *rail.Rules) {
	if s.Switches.On(doubleYellow) {
		TwoYellowTiles(r, func(g *rail.Game) bool { return !g.Operating().Operated })
	}
}
