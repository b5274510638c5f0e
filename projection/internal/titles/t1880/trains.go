package t1880

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
)

var (
	mustOwnTrain = refusal.NewRule("must-own-train", "In 1880 a company has to end its turn with a train other than a 2R, whether or not it has a route.")
	oneRestored  = refusal.NewRule("one-restored-train", "A company may own one 2R train, and pays for it from its treasury alone.")
)

// restored reports whether a train is sold beside the others, and not in its turn.
func restored(t *rail.Train) bool { return t.Spec.OnSaleFromPhase != "" }

// nextTrain is the bank's next new train, or nil.
func nextTrain(g *rail.Game) *rail.Train {
	for _, t := range g.Trains {
		if !restored(t) && g.OnSale(t.Card) {
			return t
		}
	}
	return nil
}

func addTrains(r *rail.Rules, quirks bool) {
	r.BankTakesLess = quirks
	r.May.BuyTrain.Add(parts.DealsAfterEvent, mayBuyTrain)
	r.May.Suffice.Add(func(_ *rail.Game, _ *rail.Company, t *rail.Train) bool { return !restored(t) })
	r.Adjust.MustBuy.Add(func(g *rail.Game, c *rail.Company, _ bool) bool {
		return !c.IsMinor() && !slices.ContainsFunc(c.Trains, func(t *rail.Train) bool { return !restored(t) }) &&
			c.TrainCount() < g.TrainLimit(c) && nextTrain(g) != nil
	})
	r.On.TrainBought.Add(func(g *rail.Game, p rail.Purchase) {
		if p.Seller != nil {
			return
		}
		if p.Price < p.Train.Price {
			g.Narrate("That is too low: the train costs %v, but 18xx.games does not check.", p.Train.Price)
		}
		if !restored(p.Train) {
			takeMarker(g, p.Buyer)
			afterDeparture(g, p.Train)
		}
	})
}

func trainStep() *rail.Step {
	step := parts.Trains{Finance: finance, KeepPresidents: true}.Step().WaitingIf(trainStepWaits).
		With(rail.On(func(g *rail.Game, _ events.Seat, _ *events.Bankrupt) (rail.Effect, rail.Refusal) {
			return nil, g.Refuse(parts.NotBankrupt, "Nobody goes bankrupt in 1880: the bank lends what a president lacks.")
		}))
	step.ExactTask = trainTask
	step.Pass = func(g *rail.Game) (rail.Effect, rail.Refusal) {
		if c := g.Operating(); g.MustBuy(c) {
			return nil, g.Refuse(mustOwnTrain, "%v has to buy a train.", c)
		}
		return func() {
			if g.Op.Turn.Acted = true; !removeUnsold(g) {
				g.CloseStep()
			}
		}, nil
	}
	step.Skip = func(g *rail.Game) {
		// 18xx.games ends a turn in which nothing was asked before it holds the stock round.
		if s, turn := stateOf(g), &g.Op.Turn; removeUnsold(g) && (!g.House.Quirks || turn.Acted || !s.Interrupted) {
			turn.Step--
		}
	}
	return step
}

func trainTask(g *rail.Game) string {
	c, money := g.Operating(), g.Books().Currency()
	if short := parts.Shortfall(g, c, g.CheapestTrain(c)); short > 0 && g.MustBuy(c) {
		return money.Sprintf("%s; unless %v sells shares, the bank lends the last %v at interest", parts.TrainTask(g), g.Player(c.President), short)
	}
	if t := unsold(g); t != nil && !g.MustBuy(c) {
		return "buy a train, or pass and so remove the bank's " + t.String() + " trains"
	}
	return parts.TrainTask(g)
}

// trainStepWaits follows 18xx.games, which also counts trains that the company may not buy.
func trainStepWaits(g *rail.Game) bool {
	c := g.Operating()
	switch cash := g.Treasury(c); {
	case g.MustBuy(c):
		return true
	case c.IsMinor() || c.TrainCount() >= g.TrainLimit(c) || cash == 0:
		return false
	case slices.ContainsFunc(g.Trains, func(t *rail.Train) bool { return t.Price <= cash && g.OnSale(t.Card) }):
		return true
	}
	for i := range g.Companies {
		if other := &g.Companies[i]; other != c && other.President == c.President && len(other.Trains) > 0 {
			return true
		}
	}
	return false
}

func mayBuyTrain(g *rail.Game, p rail.Purchase) rail.Refusal {
	switch c := p.Buyer; {
	case p.Seller != nil && p.Seller.President != c.President:
		return g.Refuse(rail.NotOnSale, "%v cannot buy a train from %v, which has another president.", c, p.Seller)
	case !restored(p.Train):
	case slices.ContainsFunc(c.Trains, restored):
		return g.Refuse(oneRestored, "%v already has %s train.", c, rail.WithArticle(p.Train.Name))
	case g.Op.Turn.Sold != 0:
		return g.Refuse(oneRestored, "%v has sold shares for a train, so %v cannot buy %s.", g.Player(c.President), c, rail.WithArticle(p.Train.Name))
	}
	return nil
}

// finance has the president make up the price of a compulsory new train, with a loan if need be.
func finance(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) {
	c := p.Buyer
	help := p.Price - g.Treasury(c)
	if help <= 0 || p.Seller != nil || !g.MustBuy(c) {
		return parts.PresidentHelps(g, p)
	}
	if restored(p.Train) {
		return nil, g.Refuse(oneRestored, "%v has %v, and its president may not help to buy %s train.", c, g.Treasury(c), rail.WithArticle(p.Train.Name))
	}
	return func() {
		if short := help - g.Cash(c.President); short > 0 {
			lend(g, c, short)
		}
		parts.Contribute(g, p)
	}, nil
}
