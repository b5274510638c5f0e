package t1830

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// powerLays are the tiles of CS, an extra one at any point of its company's
// turn, and of DH, which is the turn's tile and comes with a token.
var powerLays = &rail.Step{
	Handlers: []rail.Handler{rail.On(planPowerLay)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		if g.InTurn() {
			parts.OfferPowerLays(g, o, g.Operating().President, variants.LayTile)
			parts.OfferPowerLays(g, o, g.Operating().President, variants.LayTileAndToken)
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
	if p, power, refused := g.Power(e.Private, c, variants.LayTile); refused == nil {
		return parts.PlanPowerLay(g, c, p, power, e)
	}
	p, power, refused := g.Power(e.Private, c, variants.LayTileAndToken)
	if refused != nil {
		return nil, refused
	}
	if g.Waiting() != rail.TrackStep {
		return nil, g.Refuse(rail.NoPower, "The tile of %v is laid in the track step, as the turn's tile.", p)
	}
	do, refused := parts.PlanPowerLay(g, c, p, power, e)
	return rail.Then(do, refused, func() {
		if c.TokensLeft() > 0 {
			stateOf(g).teleport = p.ID
		}
	})
}

// teleportStep waits for the free token that follows DH's tile.
var teleportStep = &rail.Step{
	Name:      "free token",
	Task:      "place the free token or pass",
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return stateOf(g).teleport != "" },
	Actor: func(g *rail.Game) rail.Actor {
		return rail.Actor{Seat: g.Operating().President, Private: g.Private(stateOf(g).teleport)}
	},
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Token) (rail.Effect, rail.Refusal) {
		p := g.Private(stateOf(g).teleport)
		power := p.Power(variants.LayTileAndToken)
		if e.Private != p.ID || !slices.Contains(power.Hexes, e.Hex) {
			return nil, g.Refuse(rail.NoPower, "The free token of %v goes on %s.", p, power.Hexes[0])
		}
		do, refused := g.PlanToken(g.Operating(), e, power.TokenCost)
		return rail.Then(do, refused, func() { stateOf(g).teleport = "" })
	})},
	Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) { return func() { stateOf(g).teleport = "" }, nil },
	Offer: func(g *rail.Game, o *rail.Offers) {
		p := g.Private(stateOf(g).teleport)
		for _, hex := range p.Power(variants.LayTileAndToken).Hexes {
			o.Add(&events.Token{Private: p.ID, Hex: hex}, "the token of %v", p)
		}
	},
}

// lastStep also waits for as long as the company has CS's tile to lay.
var lastStep = parts.PrivatesOrPowerStep(variants.LayTile)
