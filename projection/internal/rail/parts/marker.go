package parts

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// PlanMarker checks the placing of a private's bonus marker, which the title
// then remembers.
func PlanMarker(g *rail.Game, by events.Seat, e *events.Marker, kind variants.PowerType) (c *rail.Company, p *rail.Private, bonus track.Bonus, refused rail.Refusal) {
	if c, refused = g.Acting(by, e.Company); refused != nil {
		return nil, nil, bonus, refused
	}
	p, power, refused := g.Power(e.Private, c, kind)
	if refused != nil {
		return nil, nil, bonus, refused
	}
	if !slices.Contains(power.Hexes, e.Hex) {
		return nil, nil, bonus, g.Refuse(rail.NoPower, "The marker of %v goes only on %v.", p, power.Hexes)
	}
	h, refused := g.FindHex(e.Hex)
	return c, p, track.Bonus{Hex: h, Amount: power.Amount}, refused
}

// OfferMarkers offers the operating company each bonus marker of a type.
func OfferMarkers(g *rail.Game, o *rail.Offers, kind variants.PowerType) {
	if !g.InTurn() {
		return
	}
	c := g.Operating()
	for p, power := range g.Powers(kind) {
		for _, hex := range power.Hexes {
			o.AddOneOfMany(c.President, &events.Marker{Company: c.ID, Private: p.ID, Hex: hex}, "%v more, by %v", power.Amount, p)
		}
	}
}
