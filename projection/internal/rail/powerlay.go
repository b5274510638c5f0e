package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

func termsOf(power *variants.Power) LayTerms {
	return LayTerms{Licence: track.ByPower, Free: !power.PaysTerrain, Anywhere: !power.NeedsConnection, Extra: power.ExtraLay}
}

// PlanPowerLay checks a tile that is laid by a private's power, which it spends.
// When the power may be used is for the title to check.
func (g *Game) PlanPowerLay(c *Company, p *Private, power *variants.Power, e *events.Lay) (Effect, Refusal) {
	if !slices.Contains(power.Hexes, e.Hex) || !slices.Contains(power.Tiles, e.Tile) {
		return nil, g.Refuse(NoPower, "%v lays only tiles %v, on %v.", p, power.Tiles, power.Hexes)
	}
	terms := termsOf(power)
	if c == nil {
		terms.Free, terms.Anywhere, terms.Extra = true, true, true
	}
	do, refused := g.PlanLay(c, e, terms)
	if refused != nil {
		return nil, refused
	}
	return func() {
		g.Narrate("The power of %v is used.", p)
		do()
		g.UsePower(p)
	}, nil
}

// Fits reports whether any tile of a power could lie on any of its hexes.
func (g *Game) Fits(power *variants.Power) bool {
	for _, id := range power.Hexes {
		h, _ := g.Map.FindHex(id)
		for _, lay := range g.Board.Lays(h, track.ByPower) {
			if slices.Contains(power.Tiles, g.Map.Tile(lay.Tile).ID) {
				return true
			}
		}
	}
	return false
}

// PowerLays offers the tiles of each private that has an unused power of a type.
func (o *Offers) PowerLays(by events.Seat, kind variants.PowerType) {
	for p, power := range o.g.Powers(kind) {
		for _, id := range power.Hexes {
			if h, ok := o.g.Map.FindHex(id); ok && !p.Used {
				o.Lays(by, events.Lay{Private: p.ID}, h, termsOf(power))
			}
		}
	}
}
