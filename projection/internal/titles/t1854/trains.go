package t1854

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

const (
	renewedStack = "renewed"

	helpWithDearerTrain variants.Flag = "help_with_dearer_train"

	buysTrain  rail.Cause = "buys_train_from_company"
	sellsTrain rail.Cause = "sells_train_to_company"
)

// setUpTrains applies the house rules on trains. Renewed ones come only by rusting.
func setUpTrains(g *rail.Game) {
	if t := g.Train("2+"); t != nil && g.Switches.Chosen(variants.TwoPlusRustedBy) == "6" {
		t.RustedBy = "6"
	}
	for _, t := range g.Trains {
		if t.Spec.Stack != renewedStack {
			continue
		}
		g.Depot.Left[t.Card] = 0
		if g.Switches.Chosen(variants.RenewedTrainPrice) == variants.HalfPrice {
			t.Price = max(1, t.Price/2)
		}
		if !g.Switches.On(variants.Renewed2Rusts) {
			t.RustedBy = ""
		}
	}
}

// renew puts the cards of a rusting type on sale to the local publics: all that
// are still in the game, unless the renewed type has a lower count.
func renew(g *rail.Game, card int) {
	cards := g.Spec.Trains[card].Count
	if stateOf(g).Scrapped&(1<<card) != 0 {
		cards--
	}
	for _, t := range g.Trains {
		if t.Spec.MadeFrom != g.Spec.Trains[card].ID {
			continue
		}
		g.Depot.Left[t.Card] = t.Spec.Count
		if cards != variants.Unlimited && (t.Spec.Count == variants.Unlimited || cards < t.Spec.Count) {
			g.Depot.Left[t.Card] = cards
		}
		g.Narrate("They go on sale to the local publics as %v.", t)
	}
}

// removeLastTrain takes the bank's last 4 train away as a stock round begins.
func removeLastTrain(g *rail.Game) {
	for card, spec := range g.Spec.Trains {
		if spec.LastOneRemoved && spec.Count > 1 && g.Depot.Left[card] == 1 {
			g.Narrate("The bank's last %s train leaves the game.", spec.ID)
			g.Depot.Left[card] = 0
			stateOf(g).Scrapped |= 1 << card
		}
	}
}

func trainLimit(g *rail.Game, c *rail.Company, usual int) int {
	switch {
	case isPublic(c):
		return max(1, g.Phase().LocalPublicTrainLimit)
	case isLocal(c):
		return localTrainLimit(g, g.Phase())
	}
	return usual
}

func localTrainLimit(g *rail.Game, phase *variants.Phase) int {
	if g.Switches.On(variants.LocalTrainLimitDrops) {
		return phase.LocalTrainLimit
	}
	return g.Spec.Phases[0].LocalTrainLimit
}

func canRun(c *rail.Company, t *rail.Train) bool {
	return isLocal(c) == (t.Spec.Stack == plusStack) && mayOwn(c, t)
}

func mayOwn(c *rail.Company, t *rail.Train) bool {
	return isPublic(c) == (t.Spec.Stack == renewedStack)
}

func mustBuy(g *rail.Game, c *rail.Company, _ bool) bool {
	runs := func(t *rail.Train) bool { return canRun(c, t) }
	return !isLocal(c) && !slices.ContainsFunc(c.Trains, runs) && g.HasRoute(c) && g.CheapestTrain(c) > 0
}

// usualTrainStep has the moves of trainStep that other titles have too.
var usualTrainStep = parts.Trains{Finance: helpWithAnyTrain, RaisesFor: dearestWithinMeans, KeepPresidents: true}.Step()

// trainStep waits only if a purchase is possible. A major that is full of trains
// which it cannot run discards one to make room.
var trainStep = &rail.Step{
	Name:     usualTrainStep.Name,
	Task:     usualTrainStep.Task,
	Waits:    func(g *rail.Game) bool { return g.MustBuy(g.Operating()) || couldBuy(g, g.Operating()) },
	Handlers: slices.Concat(usualTrainStep.Handlers, []rail.Handler{rail.On(planMakeRoom)}),
	Pass:     usualTrainStep.Pass,
	Offer: func(g *rail.Game, o *rail.Offers) {
		usualTrainStep.Offer(g, o)
		for _, t := range g.Trains {
			o.Add(&events.Discard{Company: g.Operating().ID, Train: t.Name}, "make room for a train that it can run")
		}
	},
}

func couldBuy(g *rail.Game, c *rail.Company) bool {
	if c.TrainCount() >= g.TrainLimit(c) || g.Treasury(c) == 0 {
		return false
	}
	for i := range g.Companies {
		other := &g.Companies[i]
		if other != c && slices.ContainsFunc(other.Trains, func(t *rail.Train) bool { return mayOwn(c, t) }) && g.Happened(parts.DealsAllowed) {
			return true
		}
	}
	return slices.ContainsFunc(g.Trains, func(t *rail.Train) bool { return t.Price <= g.Treasury(c) && mayOwn(c, t) && g.InBank(t) })
}

func planMakeRoom(g *rail.Game, by events.Seat, e *events.Discard) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	t := g.Train(e.Train)
	if refused != nil || !slices.Contains(c.Trains, t) || c.TrainCount() < g.TrainLimit(c) || !g.MustBuy(c) {
		return nil, refused
	}
	return func() {
		g.Narrate("%v discards %s train, to make room.", c, rail.WithArticle(t.Name))
		g.Discard(c, t)
	}, nil
}

func mayPurchase(g *rail.Game, p rail.Purchase) rail.Refusal {
	if !mayOwn(p.Buyer, p.Train) {
		return g.Refuse(rail.NotOnSale, "%v cannot own %s train: local publics own renewed trains, and nobody else does.", p.Buyer, rail.WithArticle(p.Train.Name))
	}
	return nil
}

// needsHelp reports whether a company has to buy a train, and can pay for none.
// By another reading the duty alone is enough.
func needsHelp(g *rail.Game, c *rail.Company) bool {
	return g.MustBuy(c) && (g.Treasury(c) < g.CheapestTrain(c) || g.Switches.On(helpWithDearerTrain))
}

// dearestWithinMeans is the price of the dearest bank train that a president
// could raise the money for, or else of the cheapest.
func dearestWithinMeans(g *rail.Game, c *rail.Company) events.Money {
	price := g.CheapestTrain(c)
	if !needsHelp(g, c) {
		return price
	}
	means := parts.Trains{KeepPresidents: true}.CouldRaise(g, c)
	for _, t := range g.Trains {
		if t.Price <= means && g.InBank(t) && canRun(c, t) {
			price = max(price, t.Price)
		}
	}
	return price
}

// helpWithAnyTrain lets a president help with any train, up to its printed price.
// Shares sold for it have to have been needed.
func helpWithAnyTrain(g *rail.Game, p rail.Purchase) (rail.Effect, rail.Refusal) {
	c, turn := p.Buyer, &g.Op.Turn
	least := g.Treasury(c) + g.Cash(c.President) - turn.SalePrice + 1
	switch {
	case turn.Sold != 0 && g.MustBuy(c) && (p.Price < least && least <= dearestWithinMeans(g, c) || !canRun(c, p.Train)):
		return nil, g.Refuse(rail.NeedlessSale, "%v has sold shares for a train that %v can run, and that costs at least %v.", g.Player(c.President), c, least)
	case p.Price <= g.Treasury(c):
		return nil, nil
	case !needsHelp(g, c) || !canRun(c, p.Train):
		return nil, parts.CannotPay(g, p)
	case p.Price > p.Train.Price:
		return nil, parts.AbovePrinted(g, p)
	}
	return parts.Contribution(g, p)
}

func trainBought(g *rail.Game, p rail.Purchase) {
	if !canRun(p.Buyer, p.Train) {
		g.Narrate("%v cannot run it: locals run plus trains, and nobody else does.", p.Buyer)
	}
	if p.Seller != nil {
		g.MoveMarker(p.Seller, sellsTrain, 1)
		g.MoveMarker(p.Buyer, buysTrain, 1)
	}
	if g.Phase().Mergers == forcedMergers && g.Switches.Chosen(variants.ForcedMergerTiming) == variants.MergeImmediately {
		openWindow(g)
	}
}
