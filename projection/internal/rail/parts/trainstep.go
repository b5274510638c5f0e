package parts

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
)

var mustBuy = refusal.NewRule("must-buy-train", "A company that has a route and no train has to buy one.")

// Trains is how a title's companies pay for trains. Its zero value is the family's rule.
type Trains struct {
	// Finance checks how a purchase is paid for. If nil, PresidentHelps.
	Finance rail.Finance
	// RaisesFor is the price that a president may sell shares for. If nil, that of
	// the cheapest train.
	RaisesFor func(*rail.Game, *rail.Company) events.Money
	// KeepPresidents bars a forced sale from changing any president, and not just
	// that of the company which is buying.
	KeepPresidents bool
	// Bankrupt follows the forced sales of a bankruptcy. If nil, the game ends.
	Bankrupt func(g *rail.Game, c *rail.Company, president events.Seat)
}

// TrainStep is the family's step for buying trains.
var TrainStep = Trains{}.Step()

// Step buys trains, with the president's help if it has to.
func (t Trains) Step() *rail.Step {
	if t.Finance == nil {
		t.Finance = PresidentHelps
	}
	if t.RaisesFor == nil {
		t.RaisesFor = (*rail.Game).CheapestTrain
	}
	if t.Bankrupt == nil {
		t.Bankrupt = endByBankruptcy
	}
	return &rail.Step{
		Name:      "trains",
		Task:      "buy a train",
		ExactTask: trainTaskWithShortfall,
		Waits:     func(g *rail.Game) bool { return g.MustBuy(g.Operating()) || couldBuyTrain(g, g.Operating()) },
		Handlers:  []rail.Handler{rail.On(t.Finance.Plan), rail.On(t.planForcedSale), rail.On(t.planBankrupt)},
		Pass:      passTrains,
		Offer: func(g *rail.Game, o *rail.Offers) {
			rail.OfferTrains(g, o)
			if c := g.Operating(); g.MustBuy(c) {
				o.Sales(c.President)
				o.Add(&events.Bankrupt{Company: c.ID}, "give up: the train cannot be paid for")
			}
		},
	}
}

func passTrains(g *rail.Game) (rail.Effect, rail.Refusal) {
	if c := g.Operating(); g.MustBuy(c) {
		return nil, g.Refuse(mustBuy, "%v has a route and no train, so it has to buy one.", c)
	}
	return g.CloseStep, nil
}

// TrainTask says whether the operating company is free to buy no train.
func TrainTask(g *rail.Game) string {
	if g.MustBuy(g.Operating()) {
		return "buy a compulsory train"
	}
	return "buy a train or pass"
}

func trainTaskWithShortfall(g *rail.Game) string {
	c := g.Operating()
	if short := Shortfall(g, c, g.CheapestTrain(c)); short > 0 && g.MustBuy(c) {
		return g.Books().Currency().Sprintf("%s; with %v's cash it is %v short of the bank's cheapest", TrainTask(g), g.Player(c.President), short)
	}
	return TrainTask(g)
}

// OthersOwnTrains reports whether a company might buy a train from another.
func OthersOwnTrains(g *rail.Game, c *rail.Company) bool {
	for i := range g.Companies {
		other := &g.Companies[i]
		for _, t := range other.Trains {
			if other != c && g.MayResell(other, t) == nil {
				return true
			}
		}
	}
	return false
}

// couldBuyTrain reports whether a company has the room and the money for a train.
func couldBuyTrain(g *rail.Game, c *rail.Company) bool {
	cash := g.Treasury(c)
	if c.TrainCount() < g.TrainLimit(c) {
		if cash > 0 && OthersOwnTrains(g, c) {
			return true
		}
		if cheapest := g.CheapestTrain(c); cheapest > 0 && cash >= cheapest {
			return true
		}
	}
	return CouldTradeIn(g, c)
}

// CouldTradeIn reports whether a company owns a train to trade in, and the rest of the price.
func CouldTradeIn(g *rail.Game, c *rail.Company) bool {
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
