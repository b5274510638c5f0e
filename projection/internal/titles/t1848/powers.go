package t1848

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// powerLays are P2's desert tile and P3's Tasmania, at any point of a turn.
var powerLays = &rail.Step{
	Handlers: []rail.Handler{rail.On(planPowerLay)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		if !g.InTurn() {
			return
		}
		for p, power := range g.Powers(variants.LayTile) {
			if _, _, refused := g.Power(p.ID, g.Operating(), power.Type); refused == nil && (g.PhaseIndex > 0 || p.Retired) {
				parts.OfferPower(g, o, g.Operating().President, p, power)
			}
		}
	},
}

func planPowerLay(g *rail.Game, by events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
	if e.Private == "" {
		return nil, nil
	}
	c, refused := g.Acting(by, g.Operating().ID)
	if refused != nil {
		return nil, refused
	}
	p, power, refused := g.Power(e.Private, c, variants.LayTile)
	switch {
	case refused != nil:
		return nil, refused
	case g.PhaseIndex == 0 && !p.Retired:
		return nil, g.Refuse(rail.NoPower, "No private's power can be used in phase %s.", g.Phase().ID)
	}
	do, refused := parts.PlanPowerLay(g, c, p, power, e)
	return rail.Then(do, refused, func() { g.Op.Turn.Acted = true })
}

// keepUnusedPowers has a private stay open while its power is unused, or its
// company has yet to buy a train.
func keepUnusedPowers(g *rail.Game) {
	for i := range g.Privates {
		p := &g.Privates[i]
		p.StaysUntilUsed = p.Power(variants.LayTile) != nil || p.Power(variants.TrainDiscount) != nil || p.Power(variants.ClosesOnFirstTrain) != nil
	}
}

// overdue is P3, if the privates have closed with its tile unlaid, and that tile still fits.
func overdue(g *rail.Game) *rail.Private {
	for p, power := range g.Powers(variants.LayTile) {
		if p.Retired && power.ExtraLay && parts.Fits(g, power) {
			return p
		}
	}
	return nil
}

func overdueActor(g *rail.Game) rail.Actor {
	p := overdue(g)
	return rail.Actor{Seat: g.UserOf(p), Private: p}
}

// tasmaniaStep has the owner of P3 lay its tile, whoever's turn it is.
var tasmaniaStep = &rail.Step{
	Name:      "Tasmania",
	Task:      "lay the Tasmania tile",
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return atRest(g) && overdue(g) != nil },
	Actor:     overdueActor,
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
		if p := overdue(g); e.Private == p.ID {
			return parts.PlanPowerLay(g, nil, p, p.Power(variants.LayTile), e)
		}
		return nil, nil
	})},
	Offer: func(g *rail.Game, o *rail.Offers) { parts.OfferPowerLays(g, o, overdueActor(g).Seat, variants.LayTile) },
}
