package t1848

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// powerLays are P2's desert tile and P3's Tasmania, at any point of a turn.
var powerLays = &rail.Step{
	Handlers: []rail.Handler{rail.On(planPowerLay)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		if g.InTurn() {
			o.PowerLays(g.Operating().President, variants.LayTile)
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
	do, refused := g.PlanPowerLay(c, p, power, e)
	return rail.Then(do, refused, func() { g.Op.Turn.Acted = true })
}

// outlasts keeps a private whose power is unused, or whose company has yet to buy a train.
func outlasts(_ *rail.Game, p *rail.Private) bool {
	return !p.Used && (p.Power(variants.LayTile) != nil || p.Power(variants.TrainDiscount) != nil || p.Power(variants.ClosesOnFirstTrain) != nil)
}

// overdue is P3, if the privates have closed with its tile unlaid, and that tile still fits.
func overdue(g *rail.Game) *rail.Private {
	for p, power := range g.Powers(variants.LayTile) {
		if p.Retired && power.ExtraLay && g.Fits(power) {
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
			return g.PlanPowerLay(nil, p, p.Power(variants.LayTile), e)
		}
		return nil, nil
	})},
	Offer: func(g *rail.Game, o *rail.Offers) { o.PowerLays(overdueActor(g).Seat, variants.LayTile) },
}
