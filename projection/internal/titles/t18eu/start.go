package t18eu

import (
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// takeBackTrains leaves it to a start position to say which trains the minors have.
func takeBackTrains(g *rail.Game, _ *variants.RailStart) {
	for i := range g.Companies {
		g.Companies[i].Trains = nil
	}
}

// completeStart closes the minors that a start position leaves out. The others have their
// home token and their first train, unless it lists other tokens or trains.
func (f *tables) completeStart(g *rail.Game, p *variants.RailStart) error {
	first := g.Train(f.Minors.Train)
	rusted := first == nil || g.Train(first.RustedBy) != nil && g.FirstSold(g.Train(first.RustedBy))
	for _, given := range p.Charters {
		c := g.Company(given.ID)
		if !c.IsMinor() {
			continue
		}
		if g.PlaceHome(c); given.Trains == nil && !rusted {
			c.Trains = append(c.Trains, first)
		}
	}
	for i := range g.Companies {
		if c := &g.Companies[i]; c.IsMinor() && !c.Started {
			g.Close(c)
		}
	}
	return nil
}

// freeHomes opens the homes of the minors that a start position leaves out to its tokens.
func freeHomes(g *rail.Game, p *variants.RailStart) {
	var listed rail.CompanySet
	for _, given := range p.Charters {
		listed.Add(g.Company(given.ID))
	}
	for i := range g.Companies {
		if c := &g.Companies[i]; !listed.Has(c) {
			g.ClearTokens(c)
		}
	}
}
