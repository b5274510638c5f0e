package t1854

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// buildStep is the turn's tile and a tunnel, in either order.
var buildStep = &rail.Step{
	Name:     rail.TrackStep.Name,
	Task:     "lay a tile, build a tunnel or pass",
	Waits:    func(g *rail.Game) bool { return rail.TrackStep.Waits(g) || canTunnel(g) },
	Handlers: slices.Concat(rail.TrackStep.Handlers, []rail.Handler{rail.On(planDiscountedLay), rail.On(planTunnel)}),
	Pass:     passBuilding,
	Offer: func(g *rail.Game, o *rail.Offers) {
		rail.TrackStep.Offer(g, o)
		offerDiscountedLays(g, o)
		offerTunnels(g, o)
	},
}

func passBuilding(g *rail.Game) (rail.Effect, rail.Refusal) {
	c := g.Operating()
	h, ok := g.Map.FindHex(c.Spec.Home)
	if !ok || c.Operated || g.Op.Turn.Lays > 0 || !g.Switches.On(variants.MustLayHomeTile) || g.Board.Colour(h) != variants.White {
		return g.CloseStep, nil
	}
	for _, lay := range g.Board.Lays(h, track.Ordinary) {
		if g.LayCost(c, lay, rail.LayTerms{}) <= g.Treasury(c) {
			return nil, g.Refuse(rail.MustDecide, "Under must_lay_home_tile, %v has to lay a tile on %s.", c, g.PlaceName(h))
		}
	}
	return g.CloseStep, nil
}

// standingDiscount is what a company gets off every time, from a power of a type.
func standingDiscount(g *rail.Game, c *rail.Company, kind variants.PowerType, terrain string) events.Money {
	for p, power := range g.Powers(kind) {
		if g.Serves(p, power, c) && power.Terrain == terrain && !g.Switches.On(variants.PrivateDiscountsOnce) {
			return power.Amount
		}
	}
	return 0
}

// singleDiscount finds the discount that a move names, under private_discounts_once.
func singleDiscount(g *rail.Game, c *rail.Company, id events.Private, kind variants.PowerType) (*rail.Private, *variants.Power, rail.Refusal) {
	if !g.Switches.On(variants.PrivateDiscountsOnce) {
		return nil, nil, g.Refuse(rail.NoPower, "The discounts of the privates are taken off every time, so %s is not named.", id)
	}
	return g.Power(id, c, kind)
}

func tileCost(g *rail.Game, c *rail.Company, lay track.Lay, cost events.Money) events.Money {
	hex := g.Map.Hex(lay.Hex)
	for p, power := range g.Powers(variants.FreeTerrain) {
		if g.Serves(p, power, c) && slices.Contains(power.Hexes, hex.ID) {
			return 0
		}
	}
	return max(0, cost-standingDiscount(g, c, variants.TerrainDiscount, hex.Terrain))
}

func planDiscountedLay(g *rail.Game, by events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, g.Operating().ID)
	if refused != nil {
		return nil, refused
	}
	p, power, refused := singleDiscount(g, c, e.Private, variants.TerrainDiscount)
	if refused != nil {
		return nil, refused
	}
	if h, ok := g.Map.FindHex(e.Hex); ok && (g.Map.Hex(h).Terrain != power.Terrain || g.Board.TileOn(h).Tile != track.NoTile) {
		return nil, g.Refuse(rail.NoPower, "%v gives its discount only for the first tile on %s terrain.", p, power.Terrain)
	}
	do, refused := g.PlanLay(c, e, rail.LayTerms{Discount: power.Amount})
	return rail.Then(do, refused, func() { g.UsePower(p) })
}

func offerDiscountedLays(g *rail.Game, o *rail.Offers) {
	c := g.Operating()
	for p, power := range g.Powers(variants.TerrainDiscount) {
		if _, _, refused := singleDiscount(g, c, p.ID, power.Type); refused != nil {
			continue
		}
		for h := range g.Map.Hexes() {
			if g.Reach(c).Touches(h) {
				o.Lays(c.President, events.Lay{Private: p.ID}, h, rail.LayTerms{Discount: power.Amount})
			}
		}
	}
}

// grazMoves let a major of P3's owner place its marker, before it runs.
var grazMoves = &rail.Step{
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, by events.Seat, e *events.Marker) (rail.Effect, rail.Refusal) {
		c, p, bonus, refused := parts.PlanMarker(g, by, e, variants.BonusMarker)
		if refused == nil && (!isMajor(c) || g.Past(rail.RunStep.Name)) {
			refused = g.Refuse(rail.NoPower, "The marker of %v is placed by a major, before it runs.", p)
		}
		return rail.Then(func() { g.UsePower(p) }, refused, func() {
			g.Narrate("%s is worth %v more while %v is open.", g.PlaceName(bonus.Hex), bonus.Amount, p)
		})
	})},
	Offer: func(g *rail.Game, o *rail.Offers) { parts.OfferMarkers(g, o, variants.BonusMarker) },
}

// markerLies reports whether the marker of an open private is on the map.
func markerLies(g *rail.Game, p *rail.Private, power *variants.Power) bool {
	return p.Used && (power.RemovedInPhase == "" || !g.Reached(power.RemovedInPhase))
}

func addGrazBonus(g *rail.Game, c *rail.Company, r *track.Runner) {
	for p, power := range g.Powers(variants.BonusMarker) {
		if markerLies(g, p, power) && (g.Serves(p, power, c) || g.Switches.On(variants.GrazBonusForAll)) {
			h, _ := g.Map.FindHex(power.Hexes[0])
			r.Bonuses = append(r.Bonuses, track.Bonus{Hex: h, Amount: power.Amount})
		}
	}
}
