package t1849

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// landingStep asks the owner of SMS, before its tile, whether to use it.
var landingStep = &rail.Step{
	Name: "SMS",
	Task: "use SMS or pass",
	Waits: func(g *rail.Game) bool {
		return g.InTurn() && g.Op.Turn.Step == 0 && g.Op.Turn.Lays == 0 && stateOf(g).askedIn != g.TurnCount && unusedLanding(g) != nil
	},
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, by events.Seat, e *events.Use) (rail.Effect, rail.Refusal) {
		c, refused := g.Acting(by, e.Company)
		if refused != nil {
			return nil, refused
		}
		p, _, refused := g.Power(e.Private, c, variants.LayTileAndToken)
		return rail.Then(func() { g.ClosePrivate(p) }, refused, func() {
			stateOf(g).landingIn = g.TurnCount
			g.Narrate("%v may build and place a station in one coastal city, without a connection.", c)
		})
	})},
	Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) {
		return func() { stateOf(g).askedIn = g.TurnCount }, nil
	},
	Offer: func(g *rail.Game, o *rail.Offers) {
		o.Add(&events.Use{Company: g.Operating().ID, Private: unusedLanding(g).ID}, "close it, to build in a coastal city")
	},
}

func unusedLanding(g *rail.Game) *rail.Private {
	return g.OwnPower(g.Operating(), variants.LayTileAndToken)
}

func landing(g *rail.Game) bool { return stateOf(g).landingIn == g.TurnCount }

// coast is the hexes that the landing may use: all of SMS's, or the one built on.
func coast(g *rail.Game) []events.Hex {
	if g.Op.Turn.Lays > 0 {
		return []events.Hex{g.Map.Hex(stateOf(g).lastLay).ID}
	}
	for i := range g.Privates {
		if power := g.Privates[i].Power(variants.LayTileAndToken); power != nil {
			return power.Hexes
		}
	}
	return nil
}

// onCoast checks the company and the hex of a landing's tile or token.
func onCoast(g *rail.Game, by events.Seat, id events.Company, hex events.Hex) (*rail.Company, rail.Refusal) {
	c, refused := g.Acting(by, id)
	if refused == nil && !slices.Contains(coast(g), hex) {
		refused = g.Refuse(rail.NoPower, "Having used SMS, %v may build only on %v in this turn.", c, coast(g))
	}
	return c, refused
}

var trackStep = rail.TrackStep.Unless(landing, &rail.Step{
	Waits: rail.TrackStep.Waits,
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, by events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
		c, refused := onCoast(g, by, e.Company, e.Hex)
		if refused != nil {
			return nil, refused
		}
		return g.PlanLay(c, e, rail.LayTerms{Anywhere: true})
	})},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for _, id := range coast(g) {
			h, _ := g.Map.FindHex(id)
			o.Lays(g.Operating().President, events.Lay{Company: g.Operating().ID}, h, rail.LayTerms{})
		}
	},
})

var tokenStep = usualTokenStep.Unless(landing, &rail.Step{
	Waits: func(g *rail.Game) bool { return !g.Op.Turn.Tokened && g.Operating().TokensLeft() > 0 },
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, by events.Seat, e *events.Token) (rail.Effect, rail.Refusal) {
		c, refused := onCoast(g, by, e.Company, e.Hex)
		if refused != nil {
			return nil, refused
		}
		return g.PlanToken(c, e, c.TokenCost())
	})},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for _, id := range coast(g) {
			h, _ := g.Map.FindHex(id)
			o.Add(&events.Token{Company: g.Operating().ID, Hex: id}, "in %s", g.PlaceName(h))
		}
	},
})
