package t1835

import (
	"cmp"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
)

var (
	needsTrain = refusal.NewRule("major-needs-train", "A major has to end its turn with a train, whether or not it has a route, unless the bank has none.")
	nameFirst  = refusal.NewRule("name-the-train-first",
		"A president who has to sell shares for a train first names the train and its price. That has to be within their means, and cannot be changed.")
)

// buying is the family's step for trains, with this title's means of paying for one.
type buying struct {
	parts.Trains
	usual *rail.Step
}

func (t *tables) addTrains(r *rail.Rules) {
	b := &buying{Trains: parts.Trains{
		Finance:   presidentHelps,
		RaisesFor: func(g *rail.Game, _ *rail.Company) events.Money { return stateOf(g).named.Price },
		Bankrupt:  t.goBankrupt,
	}}
	b.usual = b.Step()
	step := b.usual.With(rail.On(b.planPurchase), rail.On(b.planSale))
	step.Pass, step.ExactTask = passTrains, b.task
	r.Replace(step)
	r.Adjust.MustBuy.Add(func(g *rail.Game, c *rail.Company, _ bool) bool {
		return lacksTrain(c) && (g.CheapestTrain(c) > 0 || stateOf(g).named.Company == c.ID)
	})
	r.Adjust.TrainLimit.Add(func(g *rail.Game, c *rail.Company, usual int) int { return cmp.Or(t.ownLimits(c)[g.Phase().ID], usual) })
	parts.DealsFromPhase(r, t.trainsTradedFrom)
	r.On.TrainBought.Add(func(g *rail.Game, _ rail.Purchase) { stateOf(g).named = events.BuyTrain{} })
}

// ownLimits are a company's train limits by phase, where they are not the phase's.
func (t *tables) ownLimits(c *rail.Company) map[string]int {
	switch {
	case c.IsMinor():
		return t.minorLimits
	case c.ID == t.prussian.Company:
		return t.prussianLimits
	}
	return nil
}

func lacksTrain(c *rail.Company) bool { return !c.IsMinor() && len(c.Trains) == 0 }

func passTrains(g *rail.Game) (rail.Effect, rail.Refusal) {
	if c := g.Operating(); g.MustBuy(c) {
		return nil, g.Refuse(needsTrain, "%v has no train, so it has to buy one.", c)
	}
	return g.CloseStep, nil
}

// shortfall is what the operating company and its president together lack of a price.
func shortfall(g *rail.Game, price events.Money) events.Money {
	return parts.Shortfall(g, g.Operating(), price)
}

// mayHelp checks that the president may add to what the treasury has for a train.
func mayHelp(g *rail.Game, p rail.Purchase) rail.Refusal {
	switch {
	case p.Price <= g.Treasury(p.Buyer):
	case !lacksTrain(p.Buyer):
		return parts.CannotPay(g, p)
	case p.Price > p.Train.Price:
		return parts.AbovePrinted(g, p)
	}
	return nil
}

// presidentHelps has the president pay what is lacking for whichever train was chosen.
func presidentHelps(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) {
	if refused := mayHelp(g, p); refused != nil {
		return nil, refused
	}
	return parts.Contribution(g, p)
}

// raising reports whether the president is selling shares for a train that has been
// named. Only a correction can put that out of reach, and then the choice is free again.
func (b *buying) raising(g *rail.Game) bool {
	named := &stateOf(g).named
	return named.Train != "" && shortfall(g, named.Price) > 0 && b.CouldRaise(g, g.Operating()) >= named.Price
}

func (b *buying) task(g *rail.Game) string {
	if named := &stateOf(g).named; b.raising(g) {
		return g.Books().Currency().Sprintf("sell shares, to raise %v more for the %s train", shortfall(g, named.Price), named.Train)
	}
	return b.usual.ExactTask(g)
}

// planPurchase only names a train that cannot be paid for yet. It leaves any other to the usual step.
func (b *buying) planPurchase(g *rail.Game, by events.Seat, e *events.BuyTrain) (rail.Effect, rail.Refusal) {
	c, s := g.Operating(), stateOf(g)
	if b.raising(g) {
		return nil, g.Refuse(nameFirst, "%v has named %s train for %v, and has to sell shares for it.", g.Player(by), rail.WithArticle(s.named.Train), s.named.Price)
	}
	short := shortfall(g, e.Price)
	if short <= 0 {
		return nil, nil
	}
	unpaid := rail.Finance(func(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) { return nil, mayHelp(g, p) })
	if _, refused := unpaid.Plan(g, by, e); refused != nil {
		return nil, refused
	}
	if means := b.CouldRaise(g, c); means < e.Price {
		return nil, g.Refuse(game.TooLittle, "%v and %v can raise at most %v, and that train costs %v.", c, g.Player(by), means, e.Price)
	}
	return func() {
		s.named, g.Op.Turn.Acted = *e, true
		g.Narrate("%v chooses %s train for %v. %v has to sell shares, to raise %v more.", c, rail.WithArticle(e.Train), e.Price, g.Player(by), short)
	}, nil
}

// planSale sells shares for the train that was named, and buys it once there is enough.
func (b *buying) planSale(g *rail.Game, by events.Seat, e *events.SellShares) (rail.Effect, rail.Refusal) {
	c, named := g.Operating(), stateOf(g).named
	if !g.MustBuy(c) {
		return nil, nil
	}
	if !b.raising(g) {
		return nil, g.Refuse(nameFirst, "%v has to name the train that %v is to buy, before selling shares for it.", g.Player(by), c)
	}
	sell, refused := b.usual.Check(g, by, e)
	if refused != nil {
		return nil, refused
	}
	sale, _ := g.SaleOf(by, e)
	if after := g.AfterSale(sale); b.CouldRaise(after, after.Operating()) < named.Price {
		return nil, g.Refuse(nameFirst, "After that sale %v could no longer raise the %v that the train costs.", g.Player(by), named.Price)
	}
	return func() {
		sell()
		if buy, refused := b.usual.Check(g, by, &named); refused == nil {
			buy()
		}
	}, nil
}
