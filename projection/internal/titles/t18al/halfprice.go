package t18al

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// addHalfPrice gives NDY its power: one bank train at half price, after which it closes.
func addHalfPrice(s *rail.Setup, r *rail.Rules) error {
	var trains []events.Train
	err := s.Spec.Table("half_price_trains", &trains)
	r.Adjust.Discount.Add(func(_ *rail.Game, t *rail.Train, usual events.Money) events.Money {
		if slices.Contains(trains, t.Name) {
			return t.Price / 2
		}
		return usual
	})
	r.Describe(variants.TrainDiscount, "half off one "+prose.List(trains, "or")+" train from the bank, and then closes")
	r.On.TrainBought.Add(func(g *rail.Game, p rail.Purchase) {
		if p.Private != nil && !p.Private.Closed {
			g.ClosePrivate(p.Private)
		}
	})
	step := parts.Trains{Finance: finance}.Step()
	r.Replace(step.WaitingIf(func(g *rail.Game) bool { return step.Waits(g) || couldPayHalf(g, g.Operating()) }))
	return err
}

// finance also lets a president help with the bank's cheapest train at half price.
func finance(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) {
	if p.Private != nil && g.MustBuy(p.Buyer) && p.Train.Price == g.CheapestTrain(p.Buyer) {
		return parts.Contribution(g, p)
	}
	return parts.PresidentHelpsWithDeals(g, p)
}

// couldPayHalf reports whether a company has the discount, and the room and the money to use it.
func couldPayHalf(g *rail.Game, c *rail.Company) bool {
	p := g.OwnPower(c, variants.TrainDiscount)
	return p != nil && c.TrainCount() < g.TrainLimit(c) && slices.ContainsFunc(g.Trains, func(t *rail.Train) bool {
		return g.InBank(t) && g.BankPrice(&events.BuyTrain{Train: t.Name, Private: p.ID}) <= g.Treasury(c)
	})
}
