// Package t1889 is what 1889 does differently from the other rail titles.
package t1889

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

const permissiveUpgrades variants.Flag = "permissive_upgrades"

// state is 1889's own part of a position.
type state struct {
	// sold is the private whose seller may now lay its tile.
	sold   events.Private
	seller events.Seat
	// declinedIn is the operating turn in which that tile was declined.
	declinedIn int
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

// Rules are the rules of 1889.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	r := parts.Standard()
	r.States.Add(&state{})
	r.SaleOrder, r.OneSaleATurn, r.PaysCompany = rail.SellBeforeOrAfter, true, events.Pool
	r.On.OrderFixed.Add(parts.PlaceHomes)
	r.UsefulUpgrades = !s.Switches.On(permissiveUpgrades)
	r.Adjust.TileCost.Add(parts.TerrainDiscount{}.Less)
	r.Replace(trackStep, parts.Trains{KeepPresidents: true}.Step())
	r.SideMoves.Add(portLay)
	r.On.PrivateBought.Add(askSeller)
	// The seller comes first, since ER may be bought while a discard waits.
	r.Interrupts = slices.Insert(r.Interrupts, 0, sellerStep)
	if s.Switches.On(variants.BeginnerGame) {
		r.On.SetUp.Add(usePlainPrivates)
		r.Auction = parts.DealStep
	}
	return r, nil
}
