// Package t18ga is what 18GA does differently from the other rail titles.
package t18ga

import (
	"cmp"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// Rules are the rules of 18GA.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	r := parts.Standard()
	r.SaleOrder, r.PaysCompany, r.UsefulUpgrades = rail.SellBeforeOrAfter, events.Pool, true
	r.StockMoves.Add(parts.PrivateTrade{FromRound: 1}.Step())
	r.Replace(parts.Trains{Finance: parts.PresidentHelpsWithDeals}.Step())
	parts.DoubleYellowOption(s, r)
	parts.PowerTiles(r)
	parts.PowerTokens(r)
	r.BrokenBank = rail.EndsRound
	r.On.Moved.Add(parts.EndRoundAtTheTop)
	addFreeTrain(r)
	return r, cmp.Or(addHomes(s, r), parts.RationTrains(s, r), parts.ObsoleteTrains(s, r))
}
