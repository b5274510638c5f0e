package t1889

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/view"
	"scrip/variants"
)

// trackStep stays open after its tile while the president has the port to lay.
var trackStep = rail.TrackStep.WaitingIf(func(g *rail.Game) bool {
	for p := range g.Powers(variants.LayTile) {
		if !p.Used && g.PlayerOwning(p) == g.Operating().President {
			return true
		}
	}
	return rail.TrackStep.Waits(g)
})

// portLay is MF's tile, which its player lays without any company.
var portLay = &rail.Step{
	Handlers: []rail.Handler{rail.On(planPort)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for p := range g.Powers(variants.LayTile) {
			if owner := g.PlayerOwning(p); owner != events.NoSeat {
				parts.OfferPowerLays(g, o, owner, variants.LayTile)
			}
		}
	},
}

func planPort(g *rail.Game, by events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
	if e.Private == "" {
		return nil, nil
	}
	switch p := g.Private(e.Private); {
	case p == nil || p.Used || g.PlayerOwning(p) != by || p.Power(variants.LayTile) == nil:
		return nil, g.Refuse(rail.NoPower, "%v owns no private %s that could lay a tile now.", g.Player(by), e.Private)
	case !portTime(g, by):
		return nil, g.Refuse(rail.NoPower, "The tile of %v is laid in a stock round, before a company has begun its turn, or in the track step of its owner's company.", p)
	default:
		return parts.PlanPowerLay(g, nil, p, p.Power(variants.LayTile), e)
	}
}

func portTime(g *rail.Game, owner events.Seat) bool {
	if g.Round != view.OperatingRound {
		return g.Round == view.StockRound
	}
	if g.Waiting().Exclusive || stateOf(g).declinedIn == g.TurnCount {
		return false
	}
	return !g.Op.Turn.Acted || g.At(trackStep.Name) && g.Operating().President == owner
}

func askSeller(g *rail.Game, p *rail.Private, seller events.Seat) {
	if p.Power(variants.LayTileWhenSold) != nil {
		stateOf(g).sold, stateOf(g).seller = p.ID, seller
	}
}

// sellerStep waits for the upgrade that the seller of ER may make.
var sellerStep = &rail.Step{
	Name:      "seller's tile",
	Task:      "lay the seller's tile or pass",
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return stateOf(g).sold != "" },
	Actor: func(g *rail.Game) rail.Actor {
		return rail.Actor{Seat: stateOf(g).seller, Private: g.Private(stateOf(g).sold)}
	},
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
		p := g.Private(stateOf(g).sold)
		if e.Private != p.ID {
			return nil, nil
		}
		do, refused := parts.PlanPowerLay(g, nil, p, p.Power(variants.LayTileWhenSold), e)
		return rail.Then(do, refused, func() { stateOf(g).sold = "" })
	})},
	Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) {
		return func() {
			g.UsePower(g.Private(stateOf(g).sold))
			*stateOf(g) = state{declinedIn: g.TurnCount}
		}, nil
	},
	Offer: func(g *rail.Game, o *rail.Offers) {
		parts.OfferPowerLays(g, o, stateOf(g).seller, variants.LayTileWhenSold)
	},
}
