package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

var badDiscard = refusal.NewRule("bad-discard", "A company over the train limit discards trains that it owns, by its president's choice.")

// DiscardStep waits until no company is over the train limit.
var DiscardStep = &Step{
	Name:     "discard",
	Task:     "discard a train",
	Waits:    func(g *Game) bool { return g.Round == view.OperatingRound && g.Crowded(nil) != nil },
	Actor:    func(g *Game) Actor { return g.Crowded(nil).Actor() },
	AnySeat:  true,
	Handlers: []Handler{On(planDiscard)},
	Offer: func(g *Game, o *Offers) {
		for i := range g.Companies {
			c := &g.Companies[i]
			for j, t := range c.Trains {
				if slices.Index(c.Trains, t) == j {
					o.AddFor(c.President, &events.Discard{Company: c.ID, Train: t.Name}, "the limit is %d", g.TrainLimit(c))
				}
			}
		}
	},
}

func (g *Game) overLimit(c *Company) bool {
	return len(c.Trains) > 1 && c.TrainCount() > g.TrainLimit(c)
}

// Crowded is the company over the train limit that has the lowest rank, or nil. Among
// equals, or if rank is nil, it is the first in the title's list.
func (g *Game) Crowded(rank func(*Company) int) (first *Company) {
	for i := range g.Companies {
		if c := &g.Companies[i]; g.overLimit(c) && (first == nil || rank != nil && rank(c) < rank(first)) {
			first = c
		}
	}
	return first
}

func planDiscard(g *Game, by events.Seat, e *events.Discard) (Effect, Refusal) {
	c, refused := g.FindCompany(e.Company)
	if refused != nil {
		return nil, refused
	}
	t := g.Train(e.Train)
	switch {
	case by != c.President || !g.overLimit(c):
		return nil, g.Refuse(badDiscard, "%v has no train of %v to discard.", g.Player(by), c)
	case !slices.Contains(c.Trains, t) || t.Extra:
		return nil, g.Refuse(badDiscard, "%v has no %s train that counts towards its limit.", c, e.Train)
	}
	return func() {
		g.Narrate("%v discards %s train.", c, WithArticle(t.Name))
		g.Discard(c, t)
	}, nil
}

// Discard takes a train from a company, for the bank to sell again if it does that.
func (g *Game) Discard(c *Company, t *Train) {
	c.Trains = without(c.Trains, t)
	if !g.Rules.ScrapDiscards {
		g.Depot.Discards = append(g.Depot.Discards, t)
	}
}
