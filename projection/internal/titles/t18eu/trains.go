package t18eu

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/view"
	"scrip/variants"
)

// extraTrains gives the train of which each option adds one.
var extraTrains = map[variants.Flag]events.Train{"extra_three_train": "3", "second_extra_three_train": "3", "extra_four_train": "4"}

func addExtraTrains(g *rail.Game) {
	for option, name := range extraTrains {
		if t := g.Train(name); t != nil && g.Switches.On(option) && g.Depot.Left[t.Card] != variants.Unlimited {
			g.Depot.Left[t.Card]++
		}
	}
}

func (f *tables) addTrains(r *rail.Rules) {
	r.Adjust.TrainLimit.Add(func(g *rail.Game, c *rail.Company, usual int) int {
		if c.IsMinor() {
			return int(f.minorLimit[g.PhaseIndex])
		}
		return usual
	})
	r.Adjust.MustBuy.Add(func(_ *rail.Game, c *rail.Company, usual bool) bool { return usual && !c.IsMinor() })
	r.May.BuyTrain.Add(mayBuyPullman)
	r.On.TrainBought.Add(func(g *rail.Game, _ rail.Purchase) { dropPullmans(g) })
}

func trainStep() *rail.Step {
	step := parts.Trains{Finance: finance, Bankrupt: leaveGame}.Step()
	return step.WaitingIf(func(g *rail.Game) bool { return step.Waits(g) || couldPayForPullman(g) })
}

// finance lets a president help with a deal, and with a dearer train of the bank's where
// the treasury could pay for the cheapest.
func finance(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) {
	c := p.Buyer
	switch cash := g.Treasury(c); {
	case p.Seller == nil && g.MustBuy(c) && cash >= g.CheapestTrain(c):
		return parts.Contribution(g, p)
	case p.Seller != nil && cash == 0 && g.Op.Turn.Sold != 0:
		return nil, g.Refuse(parts.NoHelp, "%v has no cash and %v has sold shares, so the train has to come from the bank.", c, g.Player(c.President))
	}
	return parts.PresidentHelpsWithDeals(g, p)
}

// discardStep closes each turn, and stockDiscardStep follows a merger or the whole final exchange.
var (
	discardStep = rail.DiscardStep.Asking(func(g *rail.Game) rail.Actor { return crowded(g).Actor() }).
			WaitingIf(func(g *rail.Game) bool { return crowded(g) != nil })
	stockDiscardStep = discardStep.WaitingIf(func(g *rail.Game) bool {
		return g.Round == view.StockRound && crowded(g) != nil && !inFinalExchange(g)
	})
)

// crowded is the first company that is over its limit, or nil. A corporation that has
// closed and started again comes after the others.
func crowded(g *rail.Game) *rail.Company {
	return g.Crowded(func(c *rail.Company) int { return slices.Index(stateOf(g).Closed, c.Index) })
}
