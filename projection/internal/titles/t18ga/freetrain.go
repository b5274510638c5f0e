package t18ga

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
	"scrip/variants"
)

// freeTrain is the power that hands a train to the company which buys the private.
const freeTrain variants.PowerType = "free_train"

// state is 18GA's own part of a position.
type state struct {
	// FreeTrain is the kind of train that a private brought, and HasFreeTrain the company that got it.
	FreeTrain    events.Train    `json:"free_train"`
	HasFreeTrain rail.CompanySet `json:"has_free_train"`
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

func addFreeTrain(r *rail.Rules) {
	r.States.Add(&state{})
	r.May.Resell.Add(notTheFreeTrain)
	r.On.PrivateBought.Add(handOutFreeTrain)
	r.Adjust.Status.Add(showFreeTrain)
	r.Describe(freeTrain, "brings its company a free train")
}

// handOutFreeTrain gives a train to the buyer of a private, unless that kind has rusted or there is no room.
func handOutFreeTrain(g *rail.Game, p *rail.Private, _ events.Seat) {
	power, c := p.Power(freeTrain), g.Operating()
	if power == nil || g.Train(power.Train) == nil {
		return
	}
	p.Used = true
	train := g.Train(power.Train)
	if newer := g.Train(train.RustedBy); newer != nil && g.FirstSold(newer) || c.TrainCount() >= g.TrainLimit(c) {
		return
	}
	g.Narrate("%v gets a free %v train with it.", c, train)
	c.Trains = append(c.Trains, train)
	stateOf(g).FreeTrain = train.Name
	stateOf(g).HasFreeTrain.Add(c)
}

// notTheFreeTrain lets its owner sell all trains of that kind but one.
func notTheFreeTrain(g *rail.Game, seller *rail.Company, train *rail.Train) rail.Refusal {
	s := stateOf(g)
	if s.HasFreeTrain.Has(seller) && s.FreeTrain == train.Name && !slices.Contains(seller.Trains[slices.Index(seller.Trains, train)+1:], train) {
		return g.Refuse(rail.NotOnSale, "The %v train of %v came free with a private, and cannot be sold.", train, seller)
	}
	return nil
}

func showFreeTrain(g *rail.Game, s *view.Status) {
	free := stateOf(g)
	for i := range s.Companies {
		if shown := &s.Companies[i]; free.HasFreeTrain.Has(g.Company(shown.ID)) && slices.Contains(shown.Trains, free.FreeTrain) {
			shown.Facts = append(shown.Facts, view.Fact{Name: "free train", Value: string(free.FreeTrain)})
		}
	}
}
