package t18eu

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
)

var badPullman = refusal.NewRule("bad-pullman", "A Pullman is bought only from the bank, by a company that owns another train and no Pullman. It alone may be discarded by choice.")

// pullmanOf is a company's Pullman, or nil.
func pullmanOf(g *rail.Game, c *rail.Company) *rail.Train {
	for _, t := range c.Trains {
		if g.Map.IsPullman(t.Name) {
			return t
		}
	}
	return nil
}

func mayBuyPullman(g *rail.Game, p rail.Purchase) rail.Refusal {
	switch c := p.Buyer; {
	case !g.Map.IsPullman(p.Train.Name):
	case p.Seller != nil:
		return g.Refuse(badPullman, "Only the bank sells Pullmans.")
	case len(c.Trains) == 0:
		return g.Refuse(badPullman, "%v needs another train before it buys a Pullman.", c)
	case pullmanOf(g, c) != nil:
		return g.Refuse(badPullman, "%v already has a Pullman.", c)
	}
	return nil
}

// couldPayForPullman reports whether the operating company has the room and the money for one.
func couldPayForPullman(g *rail.Game) bool {
	c := g.Operating()
	return c.TrainCount() < g.TrainLimit(c) && slices.ContainsFunc(g.Trains, func(t *rail.Train) bool {
		return t.Price <= g.Treasury(c) && g.Map.IsPullman(t.Name) && g.InBank(t)
	})
}

// dropPullmans takes its Pullman from each company that is over the limit, or has no train to go with it.
func dropPullmans(g *rail.Game) {
	hauls := func(t *rail.Train) bool { return !g.Map.IsPullman(t.Name) }
	for i := range g.Companies {
		c := &g.Companies[i]
		if t := pullmanOf(g, c); t != nil && c.TrainCount() > g.TrainLimit(c) {
			g.Narrate("%v is over the train limit, and loses its Pullman.", c)
			g.Discard(c, t)
		}
		for len(c.Trains) > 0 && !slices.ContainsFunc(c.Trains, hauls) {
			g.Narrate("%v has no other train, and loses its Pullman.", c)
			g.Discard(c, c.Trains[0])
		}
	}
}

// pullmanStep lets a company make room for another train.
var pullmanStep = &rail.Step{
	Name: "pullman", Task: "discard its Pullman, or pass to keep it", PassMeans: "keep the Pullman",
	Waits: func(g *rail.Game) bool { return pullmanOf(g, g.Operating()) != nil },
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, by events.Seat, e *events.Discard) (rail.Effect, rail.Refusal) {
		c, refused := g.Acting(by, e.Company)
		if refused == nil && e.Train != pullmanOf(g, c).Name {
			refused = g.Refuse(badPullman, "%v may discard only its Pullman now.", c)
		}
		return rail.Then(func() {
			g.Narrate("%v discards its Pullman.", c)
			g.Discard(c, pullmanOf(g, c))
		}, refused, g.CloseStep)
	})},
	Pass: rail.Optional,
	Offer: func(g *rail.Game, o *rail.Offers) {
		c := g.Operating()
		o.Add(&events.Discard{Company: c.ID, Train: pullmanOf(g, c).Name}, "give up the Pullman, for nothing")
	},
}
