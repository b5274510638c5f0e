package t1889

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
	"scrip/variants"
)

// trackStep stays open after its tile while the president has the port to lay.
var trackStep = rail.TrackStep.WaitingIf(func(g *rail.Game) bool {
	for p := range g.Powers(variants.LayTile) {
		if !p.Used && g.Holds(p) == g.Operating().President {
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
			if owner := g.Holds(p); owner != events.NoSeat {
				o.PowerLays(owner, variants.LayTile)
			}
		}
	},
}

func planPort(g *rail.Game, by events.Seat, e *events.Lay) (rail.Effect, rail.No) {
	if e.Private == "" {
		return nil, nil
	}
	switch p := g.Private(e.Private); {
	case p == nil || p.Used || g.Holds(p) != by || p.Power(variants.LayTile) == nil:
		return nil, g.Refuse(rail.NoPower, "%v owns no private %s that could lay a tile now.", g.Player(by), e.Private)
	case !portTime(g, by):
		return nil, g.Refuse(rail.NoPower, "The tile of %v is laid in a stock round, before a company has begun its turn, or in the track step of its owner's company.", p)
	default:
		return g.PlanPowerLay(nil, p, p.Power(variants.LayTile), e)
	}
}

func portTime(g *rail.Game, owner events.Seat) bool {
	if g.Round != view.OperatingRound {
		return g.Round == view.StockRound
	}
	if g.Waiting().Exclusive || own(g).declinedIn == g.Serial {
		return false
	}
	return !g.Op.Turn.Acted || g.At(trackStep) && g.Operating().President == owner
}

func askSeller(g *rail.Game, p *rail.Private, seller events.Seat) {
	if p.Power(variants.LayTileWhenSold) != nil {
		own(g).sold, own(g).seller = p.ID, seller
	}
}

// sellerStep waits for the upgrade that the seller of ER may make.
var sellerStep = &rail.Step{
	Name:      "seller's tile",
	Task:      "lay the seller's tile or pass",
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return own(g).sold != "" },
	Actor: func(g *rail.Game) rail.Actor {
		return rail.Actor{Seat: own(g).seller, Private: g.Private(own(g).sold)}
	},
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Lay) (rail.Effect, rail.No) {
		p := g.Private(own(g).sold)
		if e.Private != p.ID {
			return nil, nil
		}
		do, no := g.PlanPowerLay(nil, p, p.Power(variants.LayTileWhenSold), e)
		return rail.Then(do, no, func() { own(g).sold = "" })
	})},
	Pass: func(g *rail.Game) (rail.Effect, rail.No) {
		return func() {
			g.UsePower(g.Private(own(g).sold))
			*own(g) = state{declinedIn: g.Serial}
		}, nil
	},
	Offer: func(g *rail.Game, o *rail.Offers) { o.PowerLays(own(g).seller, variants.LayTileWhenSold) },
}
