package parts

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

func termsOf(power *variants.Power) rail.LayTerms {
	return rail.LayTerms{Licence: track.ByPower, Free: !power.PaysTerrain, Anywhere: !power.NeedsConnection, Extra: power.ExtraLay}
}

// PlanPowerLay checks a tile that is laid by a private's power, which it spends.
// When the power may be used is for the title to check.
func PlanPowerLay(g *rail.Game, c *rail.Company, p *rail.Private, power *variants.Power, e *events.Lay) (rail.Effect, rail.Refusal) {
	if !slices.Contains(power.Hexes, e.Hex) || !slices.Contains(power.Tiles, e.Tile) {
		return nil, g.Refuse(rail.NoPower, "%v lays only tiles %v, on %v.", p, power.Tiles, power.Hexes)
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
func Fits(g *rail.Game, power *variants.Power) bool {
	for _, id := range power.Hexes {
		h, _ := g.Map.FindHex(id)
		for lay := range g.Board.Fitting(h, track.ByPower) {
			if slices.Contains(power.Tiles, g.Map.Tile(lay.Tile).ID) {
				return true
			}
		}
	}
	return false
}

// OfferPowerLays offers the tiles of each private that has an unused power of a type.
func OfferPowerLays(g *rail.Game, o *rail.Offers, by events.Seat, kind variants.PowerType) {
	for p, power := range g.Powers(kind) {
		OfferPower(g, o, by, p, power)
	}
}

// OfferPower offers the tiles of one private's power, unless it is used.
func OfferPower(g *rail.Game, o *rail.Offers, by events.Seat, p *rail.Private, power *variants.Power) {
	for _, id := range power.Hexes {
		if h, ok := g.Map.FindHex(id); ok && !p.Used {
			o.Lays(by, events.Lay{Private: p.ID}, h, termsOf(power))
		}
	}
}

// PowerTiles lets a company lay the tiles of its privates in its track step. The
// step then waits, after the turn's tile, while the company has an extra tile to
// lay or could buy a private that lays one.
func PowerTiles(r *rail.Rules) {
	usual := r.Turn[r.StepIndex(rail.TrackStep.Name)]
	step := usual.WaitingIf(func(g *rail.Game) bool { return usual.Waits(g) || mightLayByPower(g, g.Operating()) })
	step.Handlers = append(slices.Clip(usual.Handlers), rail.On(planOwnPowerLay))
	step.Offer = func(g *rail.Game, o *rail.Offers) {
		usual.Offer(g, o)
		OfferPowerLays(g, o, g.Operating().President, variants.LayTile)
	}
	step.ExactTask = func(g *rail.Game) string {
		if usual.Waits(g) {
			return ""
		}
		return "lay a private's tile or pass"
	}
	r.Replace(step)
}

func mightLayByPower(g *rail.Game, c *rail.Company) bool {
	for p, power := range g.Powers(variants.LayTile) {
		if p.Owner == c.Account && !p.Used && power.ExtraLay ||
			g.Phase().CompaniesBuyPrivates && ForSale(g, p) && p.Spec.CompanyPays[0] <= g.Treasury(c) {
			return true
		}
	}
	return false
}

func planOwnPowerLay(g *rail.Game, _ events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
	p, power, refused := g.Power(e.Private, g.Operating(), variants.LayTile)
	if refused != nil {
		return nil, refused
	}
	return PlanPowerLay(g, g.Operating(), p, power, e)
}
