package t1880

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
)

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
