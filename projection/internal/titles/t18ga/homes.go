package t18ga

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// addHomes places a home token as its company's first turn begins, but for those
// that stand on the map from the start. A company may have several.
func addHomes(s *rail.Setup, r *rail.Rules) error {
	var early []events.Company
	r.On.TurnOpened.Add((*rail.Game).PlaceHome, placeAllHomes)
	r.On.SetUp.Add(keepAllHomes, func(g *rail.Game) {
		for _, id := range early {
			if c := g.Company(id); c != nil {
				g.PlaceHome(c)
			}
		}
	})
	r.On.StartBegun.Add(func(g *rail.Game, p *variants.RailStart) {
		for _, given := range p.Charters {
			// A position that lists a company's tokens lists its home among them.
			if c := g.Company(given.ID); len(given.Placed) > 0 && slices.Contains(early, c.ID) {
				g.ClearTokens(c)
				c.TokensUsed = 0
			}
		}
	})
	return s.Spec.Table("homes_from_start", &early)
}

func keepAllHomes(g *rail.Game) {
	for i := range g.Companies {
		for _, id := range g.Companies[i].Spec.Homes {
			h, _ := g.Map.FindHex(id)
			g.Board.Reserve(track.City{Hex: h}, g.Companies[i].Owner())
		}
	}
}

func placeAllHomes(g *rail.Game, c *rail.Company) {
	for _, id := range c.Spec.Homes {
		h, _ := g.Map.FindHex(id)
		if city, kept := g.Board.ReservedOn(h, c.Owner()); kept && c.TokensLeft() > 0 {
			g.FreezeReach()
			g.PlaceToken(c, city)
		}
	}
}
