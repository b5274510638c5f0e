// Package t1889 is what 1889 does differently from the other rail titles.
package t1889

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// state is 1889's own part of a position.
type state struct {
	// sold is the private whose seller may now lay its tile.
	sold   events.Private
	seller events.Seat
	// declinedIn is the operating turn in which that tile was declined.
	declinedIn int
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return g.State.(*state) }

// Rules are the rules of 1889.
func Rules(switches variants.Rules) rail.Rules {
	r := rail.Standard()
	r.State = &state{}
	r.SaleOrder, r.OneSaleATurn = rail.SellBeforeOrAfter, true
	r.PaysCompany = events.Pool
	r.OrderFixed = placeHomes
	r.UsefulUpgrades = true
	r.TileCost = lessDiscount
	r.KeepPresidents = true
	r.Turn[0] = trackStep
	r.SideMoves = append(r.SideMoves, portLay)
	r.PrivateBought = askSeller
	// The seller comes first, since ER may be bought while a discard waits.
	r.Interrupts = slices.Insert(r.Interrupts, 0, sellerStep)
	if switches.On(variants.BeginnerGame) {
		r.SetUp, r.Auction, r.Draw = usePlainPrivates, dealStep, deal
	}
	return r
}

// placeHomes gives all newly floated companies their tokens as the round starts.
func placeHomes(g *rail.Game) {
	for _, i := range g.Op.Queue {
		g.PlaceHome(&g.Companies[i])
	}
}

// lessDiscount takes SMR's discount off a hex that has no other terrain.
func lessDiscount(g *rail.Game, c *rail.Company, lay track.Lay, cost events.Money) events.Money {
	for p, power := range g.Powers(variants.TerrainDiscount) {
		if g.Serves(p, power, c) && g.Spec.Hexes[lay.Hex].Terrain == power.Terrain {
			cost = max(0, cost-power.Amount)
		}
	}
	return cost
}
