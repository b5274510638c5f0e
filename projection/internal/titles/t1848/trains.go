package t1848

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// trainStep has no forced sales and no bankruptcy, and also waits for a company
// that might borrow for a Ghan.
var trainStep = &rail.Step{
	Name:      parts.TrainStep.Name,
	Task:      parts.TrainStep.Task,
	ExactTask: parts.TrainTask,
	Handlers:  []rail.Handler{rail.On(rail.Finance(borrowForTrain).Plan)},
	Pass:      parts.TrainStep.Pass,
	Offer:     rail.OfferTrains,
	Waits: func(g *rail.Game) bool {
		c := g.Operating()
		return g.MustBuy(c) || couldBuy(g, c) ||
			!hasGhan(c) && g.Treasury(c) >= g.Spec.BankOfEngland.LoanAmount && creditworthy(g, c)
	},
}

func hasGhan(c *rail.Company) bool { return len(c.Trains) > c.TrainCount() }

// couldBuy is the waiting condition as 18xx.games has it: room for some train,
// and the money for the cheapest anywhere.
func couldBuy(g *rail.Game, c *rail.Company) bool {
	cash, room, affordable := g.Treasury(c), c.TrainCount() != g.TrainLimit(c), false
	for _, t := range g.Trains {
		if g.OnSale(t.Card) {
			affordable = affordable || t.Price <= cash
			room = room || t.Extra && !hasGhan(c) && t.Price-discount(g, c, t) <= cash
		}
	}
	return room && (affordable || cash > 0 && parts.OthersOwnTrains(g, c) || couldUseDiscount(g, c)) || parts.CouldTradeIn(g, c)
}

// couldUseDiscount keeps the step open for a Ghan that only P4 makes affordable,
// which 18xx.games does not.
func couldUseDiscount(g *rail.Game, c *rail.Company) bool {
	return !g.House.Quirks && !hasGhan(c) && slices.ContainsFunc(g.Trains, func(t *rail.Train) bool {
		return t.Extra && g.OnSale(t.Card) && t.Price-discount(g, c, t) <= g.Treasury(c)
	})
}

// discount is what P4 would take off a train for a company.
func discount(g *rail.Game, c *rail.Company, t *rail.Train) events.Money {
	for p, power := range g.Powers(variants.TrainDiscount) {
		if !p.Used && power.Train == t.Name && g.Serves(p, power, c) {
			return power.Amount
		}
	}
	return 0
}

// closeAfterPurchase ends the step if only a loan could lead to another train.
func closeAfterPurchase(g *rail.Game, p rail.Purchase) {
	if p.Private == nil && !g.MustBuy(p.Buyer) && !couldBuy(g, p.Buyer) {
		g.CloseStep()
	}
}

func oneGhan(g *rail.Game, p rail.Purchase) rail.Refusal {
	if p.Train.Extra && hasGhan(p.Buyer) {
		return g.Refuse(rail.TrainLimit, "%v already has %s, and may own only one.", p.Buyer, rail.WithArticle(p.Train.Name))
	}
	return nil
}

// discardStep comes as soon as the next turn has begun. After a receivership
// 18xx.games puts it off until that turn's train step.
var discardStep = rail.DiscardStep.WaitingIf(func(g *rail.Game) bool {
	late := g.House.Quirks && g.InTurn() && g.Op.Turn.Step < slices.Index(g.Rules.Turn, trainStep)
	return (atRest(g) && !late || stateOf(g).flaws.discardsIn == g.TurnCount) && rail.DiscardStep.Waits(g)
})

// atRest reports whether an operating round is where it stops for the aftermath
// of a receivership: in a turn, or past the last.
func atRest(g *rail.Game) bool { return g.InTurn() || g.RoundOver() }
