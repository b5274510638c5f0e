package rail

import (
	"scrip/events"
)

// TrainStep buys trains, with the president's help if it has to.
var TrainStep = &Step{
	Name:      "trains",
	Task:      "buy a train",
	ExactTask: trainTaskWithShortfall,
	Waits:     func(g *Game) bool { return g.MustBuy(g.Operating()) || g.couldBuyTrain(g.Operating()) },
	Handlers:  []Handler{On(PlanBuyTrain), On(planForcedSale), On(planBankrupt)},
	Pass: func(g *Game) (Effect, Refusal) {
		if c := g.Operating(); g.MustBuy(c) {
			return nil, g.Refuse(mustBuy, "%v has a route and no train, so it has to buy one.", c)
		}
		return g.CloseStep, nil
	},
	Offer: func(g *Game, o *Offers) {
		OfferTrains(g, o)
		if c := g.Operating(); g.MustBuy(c) {
			o.Sales(c.President)
			o.Add(&events.Bankrupt{Company: c.ID}, "give up: the train cannot be paid for")
		}
	},
}

// TrainTask says whether the operating company is free to buy no train.
func TrainTask(g *Game) string {
	if g.MustBuy(g.Operating()) {
		return "buy a compulsory train"
	}
	return "buy a train or pass"
}

func trainTaskWithShortfall(g *Game) string {
	c := g.Operating()
	if short := g.shortfall(c, g.CheapestTrain(c)); short > 0 && g.MustBuy(c) {
		return g.books.Currency().Sprintf("%s; with %v's cash it is %v short of the bank's cheapest", TrainTask(g), g.Player(c.President), short)
	}
	return TrainTask(g)
}

// MustBuy reports whether a company is obliged to buy a train.
func (g *Game) MustBuy(c *Company) bool {
	if g.Rules.MustBuy != nil {
		return g.Rules.MustBuy(g, c)
	}
	return c.TrainCount() == 0 && g.HasRoute(c) && g.CheapestTrain(c) > 0
}

// CheapestTrain is the least that the bank asks for a train that would meet a
// company's duty to own one, or 0 if there is none.
func (g *Game) CheapestTrain(c *Company) events.Money {
	var cheapest events.Money
	for _, t := range g.Trains {
		if (cheapest == 0 || t.Price < cheapest) && !t.Extra && g.InBank(t) && g.canRun(c, t) {
			cheapest = t.Price
		}
	}
	return cheapest
}

// OthersOwnTrains reports whether a company might buy a train from another.
func (g *Game) OthersOwnTrains(c *Company) bool {
	for i := range g.Companies {
		if other := &g.Companies[i]; other != c && len(other.Trains) > 0 {
			return true
		}
	}
	return false
}

// couldBuyTrain reports whether a company has the room and the money for a train.
func (g *Game) couldBuyTrain(c *Company) bool {
	cash := g.Treasury(c)
	if c.TrainCount() < g.TrainLimit(c) {
		if cash > 0 && g.OthersOwnTrains(c) {
			return true
		}
		if cheapest := g.CheapestTrain(c); cheapest > 0 && cash >= cheapest {
			return true
		}
	}
	return g.CouldTradeIn(c)
}

// CouldTradeIn reports whether a company owns a train to trade in, and the rest of the price.
func (g *Game) CouldTradeIn(c *Company) bool {
	for _, t := range g.Trains {
		if len(t.Spec.TradeIn) == 0 || !g.OnSale(t.Card) {
			continue
		}
		for _, old := range c.Trains {
			if discount, ok := t.Spec.TradeIn[old.Name]; ok && t.Price-discount <= g.Treasury(c) {
				return true
			}
		}
	}
	return false
}
