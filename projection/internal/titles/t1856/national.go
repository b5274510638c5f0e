package t1856

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// The national is Pegged until it has owned a permanent train. So long its marker
// stays where it is, it withholds, and it may borrow a train.

func national(g *rail.Game) *rail.Company { return g.Company(stateOf(g).national.Company) }

func isNational(g *rail.Game, c *rail.Company) bool { return c.ID == stateOf(g).national.Company }

func permanent(t *rail.Train) bool { return t.RustedBy == "" }

func nationalNeverCloses(g *rail.Game, c *rail.Company, cell *rail.Cell) bool {
	return !cell.In(variants.ClosesZone) || !isNational(g, c)
}

// loanTrain is the one that the national may borrow: the last of the title's list.
func loanTrain(g *rail.Game) *rail.Train { return g.Trains[len(g.Trains)-1] }

var borrowStep = &rail.Step{
	Name: "borrow",
	Task: "borrow a train or pass",
	Waits: func(g *rail.Game) bool {
		c := g.Operating()
		return c.Pegged && len(c.Trains) == 0 && g.OnSale(loanTrain(g).Card)
	},
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, by events.Seat, e *events.BorrowTrain) (rail.Effect, rail.Refusal) {
		c, refused := g.Acting(by, e.Company)
		return rail.Then(func() {
			t := loanTrain(g)
			g.Narrate("%v borrows %s train for this turn.", c, rail.WithArticle(t.Name))
			c.Trains, stateOf(g).turn.lent = append(c.Trains, t), t
		}, refused, g.CloseStep)
	})},
	Pass: rail.Optional,
	Offer: func(g *rail.Game, o *rail.Offers) {
		o.Add(&events.BorrowTrain{Company: g.Operating().ID}, "%s train, free, for this turn", rail.WithArticle(loanTrain(g).Name))
	},
}

// returnTrain gives back the train that the operating company has borrowed, if any.
func returnTrain(g *rail.Game) {
	c, turn := g.Operating(), &stateOf(g).turn
	if i := slices.Index(c.Trains, turn.lent); i >= 0 {
		g.Narrate("%v returns the borrowed train.", c)
		c.Trains = slices.Delete(c.Trains, i, i+1)
	}
	turn.lent = nil
}

// trainStep waits for the national even if all that it can afford are trains that it may not buy.
var trainStep = func() *rail.Step {
	step := parts.TrainStep.With(notWhilePegged).WaitingIf(func(g *rail.Game) bool {
		c := g.Operating()
		affordable := func(t *rail.Train) bool { return t.Price <= g.Treasury(c) && g.InBank(t) }
		return parts.TrainStep.Waits(g) || c.TrainCount() < g.TrainLimit(c) && slices.ContainsFunc(g.Trains, affordable)
	})
	step.Skip = returnTrain
	step.Pass = func(g *rail.Game) (rail.Effect, rail.Refusal) {
		if c := g.Operating(); c.Pegged && g.MustBuy(c) {
			return nil, g.Refuse(rail.MustDecide, "%v has %v and no permanent train, so it has to buy one.", c, g.Treasury(c))
		}
		return parts.TrainStep.Pass(g)
	}
	return step
}()

// notWhilePegged refuses a sale or a bankruptcy over a train that the national has to buy only because it can.
func notWhilePegged(g *rail.Game, _ events.Seat, e events.Event) (rail.Effect, rail.Refusal) {
	switch e.(type) {
	case *events.SellShares, *events.Bankrupt:
		if c := g.Operating(); c.Pegged {
			return nil, g.Refuse(parts.NoHelp, "%v buys its first permanent train only with its own money.", c)
		}
	}
	return nil, nil
}

func trainLimit(g *rail.Game, c *rail.Company, usual int) int {
	if isNational(g, c) {
		return stateOf(g).national.TrainLimit
	}
	return usual
}

func mustBuy(g *rail.Game, c *rail.Company, usual bool) bool {
	if !c.Pegged {
		return usual
	}
	figures, cash, cheapest := &stateOf(g).national, g.Treasury(c), g.CheapestTrain(c)
	canPay := cheapest > 0 && cheapest <= cash && c.TrainCount() < g.TrainLimit(c) || parts.CouldTradeIn(g, c)
	return canPay && (cash > figures.BuysAbove || cash > figures.TradesInAbove && permanentTrains(c) < len(c.Trains))
}

// mayOwn keeps the national from buying a train that will rust.
func mayOwn(g *rail.Game, c *rail.Company, t *rail.Train) bool {
	return permanent(t) || !isNational(g, c)
}

func mayBuyTrain(g *rail.Game, p rail.Purchase) rail.Refusal {
	switch {
	case !mayOwn(g, p.Buyer, p.Train):
		return g.Refuse(rail.NotOnSale, "%v buys only permanent trains.", p.Buyer)
	case p.Buyer.Pegged && p.Price > g.Treasury(p.Buyer):
		return parts.CannotPay(g, p)
	case p.Seller != nil && (isNational(g, p.Buyer) || isNational(g, p.Seller)) && p.Price != p.Train.Price:
		return g.Refuse(rail.BadPrice, "%v buys and sells %s train at exactly %v.", national(g), rail.WithArticle(p.Train.Name), p.Train.Price)
	}
	return nil
}

// trainBought closes the step at once if nothing more can be bought, since what
// follows a move depends on whether the move itself has closed it.
func trainBought(g *rail.Game, p rail.Purchase) {
	if p.Buyer.Pegged {
		g.Narrate("%v has a permanent train, so from now on its price moves and it may pay out.", p.Buyer)
		p.Buyer.Pegged = false
	}
	setTerms(g)
	if !trainStep.Waits(g) {
		g.CloseStep()
	}
}
