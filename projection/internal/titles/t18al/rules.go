// Package t18al is what 18AL does differently from the other rail titles.
package t18al

import (
	"cmp"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
)

// state is 18AL's own part of a position.
type state struct {
	// HasCoal is the company whose routes earn the Coal bonus.
	HasCoal rail.CompanySet `json:"has_coal"`
	Coal    track.Bonus     `json:"coal"`
	// HasNamedTrains is the company that earns their bonuses.
	HasNamedTrains rail.CompanySet `json:"has_named_trains"`
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

// Rules are the rules of 18AL.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	r := parts.Standard()
	r.States.Add(&state{})
	r.SaleOrder, r.PaysCompany, r.UsefulUpgrades = rail.SellBeforeOrAfter, events.Pool, true
	r.StockMoves.Add(parts.PrivateTrade{FromRound: 1}.Step())
	r.On.TurnOpened.Add((*rail.Game).PlaceHome)
	parts.DoubleYellowOption(s, r)
	parts.PowerTiles(r)
	r.BrokenBank = rail.EndsRound
	r.On.Moved.Add(parts.EndRoundAtTheTop)
	addCoal(r)
	return r, cmp.Or(addHalfPrice(s, r), addObjectives(s, r), addNamedTrains(s, r), parts.RationTrains(s, r), parts.ObsoleteTrains(s, r))
}
