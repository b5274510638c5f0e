// Package t1830 is what 1830 does differently from the other rail titles.
package t1830

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// state is 1830's own part of a position.
type state struct {
	// teleport is the private whose free token has to be placed or declined.
	teleport events.Private
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

// Rules are the rules of 1830.
func Rules(*rail.Setup) (*rail.Rules, error) {
	r := parts.Standard()
	r.States.Add(&state{})
	r.On.SetUp.Add(addSixTrain)
	r.SaleOrder, r.BuysAgain, r.PaysCompany = rail.SellBuySell, inBrownZone, events.Pool
	r.StockMoves.Add(parts.PrivateTrade{FromRound: 2}.Step())
	r.On.TurnOpened.Add((*rail.Game).PlaceHome)
	r.Replace(parts.Trains{Finance: parts.PresidentHelpsWithDeals}.Step(), lastStep)
	r.Interrupts.Add(teleportStep)
	r.SideMoves.Add(powerLays)
	return r, nil
}

func addSixTrain(g *rail.Game) {
	option := g.Spec.Option(string(variants.Optional6Train))
	if option == nil || !g.Switches.On(variants.Optional6Train) {
		return
	}
	for name, count := range option.TrainCounts {
		g.Depot.Left[g.Train(name).Card] = count
	}
}

// inBrownZone allows further purchases of one company whose price is in the
// brown zone, as long as all come from the pool.
func inBrownZone(g *rail.Game, c *rail.Company, from events.Place) bool {
	turn := &g.Stock.Turn
	var only rail.CompanySet
	only.Add(c)
	return c.Cell.In(variants.BrownZone) && turn.Shares|only == only && !turn.Started &&
		(from == events.Pool && !turn.FromIPO || g.Switches.On(variants.MultipleBrownFromIPO))
}
