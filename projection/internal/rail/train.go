package rail

import (
	"slices"
	"strings"

	"scrip/events"
	"scrip/variants"
)

// Train is one face of a type of train card. Trains of one name are alike, so a
// company's trains all point at the few that a Setup holds.
type Train struct {
	Name     events.Train
	Price    events.Money
	RustedBy events.Train
	Spec     *variants.Train
	// Card indexes the title's list of trains, and the Depot.
	Card int
	// Extra trains do not count towards the limit, or meet the duty to own one.
	Extra bool
}

func (t *Train) String() string { return string(t.Name) }

// WithArticle is a train's name after the article that it is spoken with: a 2, an 8, an OE.
func WithArticle(name events.Train) string {
	if strings.IndexAny(string(name), "8AEFHILMNORSX") == 0 {
		return "an " + string(name)
	}
	return "a " + string(name)
}

// Depot is the trains that the bank has.
type Depot struct {
	// Left counts the new ones by card, and may be variants.Unlimited.
	Left     []int
	Discards []*Train
	// Taken counts, by card, the new ones that were sold or removed.
	Taken []int
	// sold has a bit for each card of which one has left the bank.
	sold uint64
}

// Train finds a train by its name, or returns nil.
func (s *Setup) Train(name events.Train) *Train {
	for _, t := range s.Trains {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// Phase is the phase in force.
func (g *Game) Phase() *variants.Phase { return &g.Spec.Phases[g.PhaseIndex] }

// Reached reports whether a phase has begun. A phase with no name always has.
func (g *Game) Reached(phase string) bool { return g.PhaseIndex >= g.Spec.PhaseIndex(phase) }

// privatesClose is the one event of the TOML that the kernel itself acts on.
const privatesClose = "privates_close"

// Happened reports whether a train has set off an event of the TOML.
func (g *Game) Happened(event string) bool {
	for card := range g.Spec.Trains {
		if g.Depot.sold&(1<<card) != 0 && slices.Contains(g.Spec.Trains[card].Events, event) {
			return true
		}
	}
	return false
}

// FirstSold reports whether a train of this kind has left the bank.
func (g *Game) FirstSold(t *Train) bool { return g.Depot.sold&(1<<t.Card) != 0 }

// OnSale reports whether the bank sells a new train of a card now.
func (g *Game) OnSale(card int) bool {
	cards := g.Spec.Trains
	switch spec := &cards[card]; {
	case g.Depot.Left[card] == 0:
		return false
	case spec.OnSaleFromPhase != "":
		return g.Reached(spec.OnSaleFromPhase)
	}
	for i := range card {
		if g.Depot.Left[i] != 0 && cards[i].Stack == cards[card].Stack && cards[i].ID != cards[card].OnSaleWith {
			return false
		}
	}
	return g.Reached(cards[card].NotBeforePhase)
}

// TrainLimit is the most trains that a company may own now.
func (g *Game) TrainLimit(c *Company) int {
	return adjust(g, g.Rules.Adjust.TrainLimit, c, g.Phase().TrainLimit)
}

// TrainCount is a company's count against the train limit.
func (c *Company) TrainCount() int {
	n := 0
	for _, t := range c.Trains {
		if !t.Extra {
			n++
		}
	}
	return n
}

// CanRun reports whether a company could run a train, if it owned it.
func (g *Game) CanRun(c *Company, t *Train) bool {
	return !slices.ContainsFunc(g.Rules.May.Run, func(allows func(*Company, *Train) bool) bool { return !allows(c, t) })
}

// without is a list of trains less one.
func without(trains []*Train, t *Train) []*Train {
	i := slices.Index(trains, t)
	return slices.Delete(trains, i, i+1)
}

// TakeCard takes a new train out of the bank. If it is the first of its kind, a
// phase may begin, trains rust, and its events happen.
func (g *Game) TakeCard(card int) {
	g.Depot.Taken[card]++
	if g.Depot.Left[card] > 0 {
		g.Depot.Left[card]--
	}
	spec := &g.Spec.Trains[card]
	if twin := g.Train(spec.ActsAs); twin != nil {
		card, spec = twin.Card, &g.Spec.Trains[twin.Card]
	}
	if next := g.PhaseIndex + 1; next < len(g.Spec.Phases) && g.Spec.Phases[next].StartsWith == spec.ID {
		g.books.Changed("The phase, from "+g.Phase().ID+" to "+g.Spec.Phases[next].ID, "the first %s train has left the bank", spec.ID)
		g.setPhase(next)
		g.Narrate("Phase %s begins.", g.Phase().ID)
	}
	if g.Depot.sold&(1<<card) != 0 {
		return
	}
	g.Depot.sold |= 1 << card
	g.rustFor(spec.ID)
	for _, event := range spec.Events {
		if event == privatesClose {
			g.closePrivates()
		}
		notify(g, g.Rules.On.TrainEvent, event)
	}
}

func (g *Game) setPhase(index int) { g.PhaseIndex, g.Board.Phase = index, index }

// rustFor removes the trains that the first of a kind makes obsolete.
func (g *Game) rustFor(newer events.Train) {
	for _, t := range g.Trains {
		if t.RustedBy == newer && t.Spec == &g.Spec.Trains[t.Card] {
			g.rust(t.Card)
		}
	}
}

func (g *Game) rust(card int) {
	g.Narrate("The %s trains rust.", g.Spec.Trains[card].ID)
	notify(g, g.Rules.On.Rusting, card)
	rusts := func(t *Train) bool { return t.Card == card }
	for i := range g.Companies {
		g.Companies[i].Trains = slices.DeleteFunc(g.Companies[i].Trains, rusts)
	}
	g.Depot.Discards, g.Depot.Left[card] = slices.DeleteFunc(g.Depot.Discards, rusts), 0
}

// InBank reports whether the bank has a train for sale, new or discarded.
func (g *Game) InBank(t *Train) bool {
	return g.OnSale(t.Card) || slices.Contains(g.Depot.Discards, t)
}

// MustBuy reports whether a company is obliged to buy a train.
func (g *Game) MustBuy(c *Company) bool {
	return adjust(g, g.Rules.Adjust.MustBuy, c, c.TrainCount() == 0 && g.HasRoute(c) && g.CheapestTrain(c) > 0)
}

// CheapestTrain is the least that the bank asks for a train that would meet a
// company's duty to own one, or 0 if there is none.
func (g *Game) CheapestTrain(c *Company) events.Money {
	var cheapest events.Money
	for _, t := range g.Trains {
		if (cheapest == 0 || t.Price < cheapest) && g.InBank(t) && suffices(g, c, t) {
			cheapest = t.Price
		}
	}
	return cheapest
}

// suffices reports whether a train would meet a company's duty to own one.
func suffices(g *Game, c *Company, t *Train) bool {
	return !t.Extra && g.CanRun(c, t) && !slices.ContainsFunc(g.Rules.May.Suffice, func(allows func(*Game, *Company, *Train) bool) bool { return !allows(g, c, t) })
}
