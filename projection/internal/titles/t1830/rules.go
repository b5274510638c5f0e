// Package t1830 is what 1830 does differently from the other rail titles.
package t1830

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// state is 1830's own part of a position.
type state struct {
	// teleport is the private whose free token has to be placed or declined.
	teleport events.Private
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return g.State.(*state) }

// Rules are the rules of 1830.
func Rules(variants.Rules) rail.Rules {
	r := rail.Standard()
	r.State = &state{}
	r.SetUp = addSixTrain
	r.SaleOrder = rail.SellBuySell
	r.BuysAgain = inBrownZone
	r.StockMoves = []*rail.Step{privateTrade}
	r.PaysCompany = events.Pool
	r.TurnOpened = (*rail.Game).PlaceHome
	r.Turn[len(r.Turn)-1] = lastStep
	r.Interrupts = append(r.Interrupts, teleportStep)
	r.SideMoves = append(r.SideMoves, powerLays)
	r.Finance = helpWithAnyTrain
	return r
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

// helpWithAnyTrain lets a president help with another company's train too, up to
// its printed price. Shares sold for it have to have been needed.
func helpWithAnyTrain(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) {
	c, turn := p.Buyer, &g.Op.Turn
	if p.Seller == nil {
		return rail.PresidentHelps(g, p)
	}
	cash := g.Treasury(c)
	switch least := cash + g.Cash(c.President) - turn.SalePrice + 1; {
	case p.Price > cash && !g.MustBuy(c):
		return nil, g.CannotPay(p)
	case p.Price > cash && p.Price > p.Train.Price:
		return nil, g.Refuse(rail.NoHelp, "With its president's help, %v may pay at most the printed %v for %s train.", c, p.Train.Price, rail.WithArticle(p.Train.Name))
	case turn.Sold != 0 && cash < p.Train.Price && p.Price < least:
		return nil, g.Refuse(rail.NeedlessSale, "%v has sold shares for this train, so it has to cost at least %v.", g.Player(c.President), least)
	}
	return g.Contribution(p)
}
