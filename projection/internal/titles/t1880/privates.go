package t1880

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
	"scrip/variants"
)

// The powers that a private's owner chooses to use.
const (
	// cashIn closes it for an amount as the stock round of a phase opens. In the last such phase it has to.
	cashIn variants.PowerType = "cash_in"
	// extraPermit gives one company the permit that a phase needs.
	extraPermit variants.PowerType = "extra_permit"
	// freeTrain closes it for the bank's next train. Once a phase has begun it has to.
	freeTrain variants.PowerType = "free_train"
)

func addPrivates(r *rail.Rules) {
	r.Interrupts.Add(cashInStep, forcedGiftStep, permitStep)
	r.SideMoves.Add(&rail.Step{Handlers: []rail.Handler{rail.On(planFreeTrain), rail.On(planPermit)}, Offer: offerPowers})
	r.On.RoundOpened.Add(offerCash)
}

// ownedWith is a private that a player owns, and its unused power of a type. Both are nil if there is none.
func ownedWith(g *rail.Game, kind variants.PowerType) (*rail.Private, *variants.Power) {
	for p, power := range g.Powers(kind) {
		if !p.Used && g.PlayerOwning(p) != events.NoSeat {
			return p, power
		}
	}
	return nil, nil
}

func ownerOf(g *rail.Game, kind variants.PowerType) rail.Actor {
	p, _ := ownedWith(g, kind)
	return rail.Actor{Seat: g.PlayerOwning(p), Private: p}
}

// cashOffer is what a private closes for in this phase, and whether a later phase has an offer too.
func cashOffer(g *rail.Game, p *rail.Private) (amount events.Money, later bool) {
	for _, power := range p.Spec.Powers {
		if power.Type == cashIn && power.Phase == g.Phase().ID {
			amount = power.Amount
		}
		later = later || power.Type == cashIn && !g.Reached(power.Phase)
	}
	return amount, later
}

func offerCash(g *rail.Game) {
	p, _ := ownedWith(g, cashIn)
	if p == nil || g.Round != view.StockRound {
		return
	}
	if amount, later := cashOffer(g, p); amount > 0 && later {
		stateOf(g).offerCash = true
	} else if amount > 0 {
		takeCash(g, p)
	}
}

func takeCash(g *rail.Game, p *rail.Private) {
	amount, _ := cashOffer(g, p)
	g.Narrate("%s gets %v for %v.", g.Name(p.Owner), amount, p)
	g.Because("in phase %s, %v closes for %v", g.Phase().ID, p, amount)
	g.Pay(books.Bank, p.Owner, amount, books.Reason("closing of "+p.ID), nil)
	g.ClosePrivate(p)
	stateOf(g).offerCash = false
}

var cashInStep = &rail.Step{
	Name: "cash-in", Task: "close for cash or pass", PassMeans: "keep it, for a later offer", Exclusive: true,
	Waits: func(g *rail.Game) bool { return stateOf(g).offerCash },
	Actor: func(g *rail.Game) rail.Actor { return ownerOf(g, cashIn) },
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Use) (rail.Effect, rail.Refusal) {
		if p, _ := ownedWith(g, cashIn); *e == (events.Use{Private: p.ID}) {
			return func() { takeCash(g, p) }, nil
		}
		return nil, nil
	})},
	Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) { return func() { stateOf(g).offerCash = false }, nil },
	Offer: func(g *rail.Game, o *rail.Offers) {
		p, _ := ownedWith(g, cashIn)
		amount, _ := cashOffer(g, p)
		o.Add(&events.Use{Private: p.ID}, "close it for %v", amount)
	},
}

// inOwnTurn is the operating company, if it is a player's and is not waiting for anything outside its turn.
func inOwnTurn(g *rail.Game, by events.Seat, p *rail.Private) (*rail.Company, rail.Refusal) {
	c := g.Operating()
	if !g.InTurn() || c.IsMinor() || c.President != by || g.PlayerOwning(p) != by || !g.At(g.Waiting().Name) && g.Waiting().Name != permitName {
		return nil, g.Refuse(rail.NoPower, "%v is used by its owner, in the turn of a company of which they are president.", p)
	}
	return c, nil
}

func offerPowers(g *rail.Game, o *rail.Offers) {
	if !g.InTurn() {
		return
	}
	if p, _ := ownedWith(g, freeTrain); p != nil && nextTrain(g) != nil {
		o.Add(&events.Use{Company: g.Operating().ID, Private: p.ID}, "close it for a free %v train", nextTrain(g))
	}
	if p, power := ownedWith(g, extraPermit); p != nil {
		for _, c := range presidedBy(g, g.PlayerOwning(p)) {
			if permit := permitOf(g, power); !allows(charterOf(g, c).Permits, permit) {
				o.Add(&events.Assign{Private: p.ID, Company: c.ID}, "give it the permit %s", permit)
			}
		}
	}
}

// trainGiftFor is a private that could give a company a train, or nil.
func trainGiftFor(g *rail.Game, c *rail.Company) *rail.Private {
	if p, _ := ownedWith(g, freeTrain); p != nil && !c.IsMinor() && g.PlayerOwning(p) == c.President {
		return p
	}
	return nil
}

func planFreeTrain(g *rail.Game, by events.Seat, e *events.Use) (rail.Effect, rail.Refusal) {
	p, _ := ownedWith(g, freeTrain)
	if p == nil || p.ID != e.Private || nextTrain(g) == nil {
		return nil, g.Refuse(rail.NoPower, "%s has no power that could be used in that way now.", e.Private)
	}
	c, refused := inOwnTurn(g, by, p)
	switch {
	case refused != nil:
		return nil, refused
	case e.Company != c.ID:
		return nil, g.Refuse(rail.NoPower, "%v gives its train to %v, whose turn it is.", p, c)
	case c.TrainCount() >= g.TrainLimit(c):
		return nil, g.Refuse(rail.TrainLimit, "%v has %d trains, and the limit is %d.", c, c.TrainCount(), g.TrainLimit(c))
	}
	return func() { giveTrain(g, p, c) }, nil
}

func giveTrain(g *rail.Game, p *rail.Private, c *rail.Company) {
	t := nextTrain(g)
	g.Narrate("%v gets a free %v train for %v.", c, t, p)
	g.ClosePrivate(p)
	c.Trains, g.Op.Turn.Acted = append(c.Trains, t), true
	g.TakeCard(t.Card)
	afterDeparture(g, t)
}

// dueGift is a private that has to give its train now, or nil.
func dueGift(g *rail.Game) *rail.Private {
	if p, power := ownedWith(g, freeTrain); p != nil && g.Reached(power.Phase) && nextTrain(g) != nil {
		return p
	}
	return nil
}

// giftTakers lists the companies that could get that train: its owner's that have room, or else all of them.
func giftTakers(g *rail.Game) []*rail.Company {
	p := dueGift(g)
	if p == nil {
		return nil
	}
	all := presidedBy(g, g.PlayerOwning(p))
	if roomy := slices.DeleteFunc(slices.Clone(all), func(c *rail.Company) bool { return c.TrainCount() >= g.TrainLimit(c) }); len(roomy) > 0 {
		return roomy
	}
	return all
}

// forfeitGift closes that private if no company could get the train, and removes one such train.
func forfeitGift(g *rail.Game, t *rail.Train) {
	p := dueGift(g)
	if p == nil || len(giftTakers(g)) > 0 {
		return
	}
	g.Narrate("%s is president of no company, so the free train of %v leaves the game.", g.Name(p.Owner), p)
	if g.ClosePrivate(p); g.Depot.Left[t.Card] > 0 {
		g.TakeCard(t.Card)
	}
}

var forcedGiftStep = &rail.Step{
	Name: "free train", Task: "give its train to one of its owner's companies", Exclusive: true,
	Waits: func(g *rail.Game) bool { return g.InTurn() && len(giftTakers(g)) > 0 },
	Actor: func(g *rail.Game) rail.Actor { return ownerOf(g, freeTrain) },
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Assign) (rail.Effect, rail.Refusal) {
		p, c := dueGift(g), g.Company(e.Company)
		if takers := giftTakers(g); e.Private != p.ID || !slices.Contains(takers, c) {
			return nil, g.Refuse(rail.NoPower, "%v has to give its train to %s.", p, prose.List(takers, "or"))
		}
		return func() { giveTrain(g, p, c) }, nil
	})},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for _, c := range giftTakers(g) {
			o.Add(&events.Assign{Private: dueGift(g).ID, Company: c.ID}, "give it a free %v train", nextTrain(g))
		}
	},
}

// permitOf is the permit that a power gives.
func permitOf(g *rail.Game, power *variants.Power) string {
	return tablesOf(g).phases[max(0, g.Spec.PhaseIndex(power.Phase))].Permit
}

const permitName rail.StepName = "permit"

// permitStep stops each turn in which the extra permit would let the company build. The move itself is a side move.
var permitStep = &rail.Step{
	Name: permitName, Task: "use the extra building permit or pass", PassMeans: "do without the permit for now",
	Waits: func(g *rail.Game) bool {
		if !g.InTurn() {
			return false
		}
		c := g.Operating()
		p, power := ownedWith(g, extraPermit)
		return p != nil && g.PlayerOwning(p) == c.President && permitOf(g, power) == phaseOf(g).Permit &&
			!c.IsMinor() && !mayBuild(g, c) && !stateOf(g).DeclinedPermit && !g.Past(trainsName)
	},
	Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) {
		return func() { stateOf(g).DeclinedPermit, g.Op.Turn.Acted = true, true }, nil
	},
}

func planPermit(g *rail.Game, by events.Seat, e *events.Assign) (rail.Effect, rail.Refusal) {
	p, power := ownedWith(g, extraPermit)
	if p == nil || p.ID != e.Private {
		return nil, g.Refuse(rail.NoPower, "%s has nothing to give a company now.", e.Private)
	}
	operating, notNow := inOwnTurn(g, by, p)
	c, unknown := g.FindCompany(e.Company)
	if refused := cmp.Or(notNow, unknown); refused != nil {
		return nil, refused
	}
	charter, permit := charterOf(g, c), permitOf(g, power)
	switch has := allows(charter.Permits, permit); {
	case allows(charterOf(g, operating).Permits, permit):
		return nil, g.Refuse(rail.NoPower, "%v is used in the turn of a company that lacks the permit %s, and %v has it.", p, permit, operating)
	case !c.Floated || c.IsMinor() || !g.House.Quirks && (has || c.President != by):
		return nil, g.Refuse(rail.NoPower, "%v serves a floated company of %v's that lacks the permit %s, and %v is none.", p, g.Player(by), permit, c)
	}
	return func() {
		g.Narrate("%v gives %v the permit %s.", p, c, permit)
		if !allows(charter.Permits, permit) {
			charter.Permits += permit
		}
		p.Used, g.Op.Turn.Acted = true, true
	}, nil
}
