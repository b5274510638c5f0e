package t18ga

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
	"scrip/projection/view"
	"scrip/variants"
)

// freeTrain is the power that hands a train to the company which buys the private.
const freeTrain variants.PowerType = "free_train"

var oneBankTrain = refusal.NewRule("one-bank-train", "In the early phases a company buys at most one train from the bank in a turn.")

// state is what the rules on trains remember.
type state struct {
	// FreeTrain is the kind of train that a private brought, and HasFreeTrain the company that got it.
	FreeTrain    events.Train    `json:"free_train"`
	HasFreeTrain rail.CompanySet `json:"has_free_train"`
	// boughtIn is the latest turn in which a train was bought from the bank.
	boughtIn int
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

// trainRules are the title's own tables on trains.
type trainRules struct {
	// rationed are the phases that allow one bank train a turn.
	rationed []string
	// obsoletedBy maps a train to the one whose first purchase makes it obsolete.
	obsoletedBy map[events.Train]events.Train
}

func addTrainRules(s *rail.Setup, r *rail.Rules) error {
	t := new(trainRules)
	r.States.Add(&state{})
	r.May.BuyTrain.Add(t.withinRation)
	r.May.Resell.Add(t.notObsolete, notTheFreeTrain)
	r.On.TrainBought.Add(t.closeAfterRation, t.scrapObsoleteDiscards)
	r.On.PrivateBought.Add(handOutFreeTrain)
	r.Adjust.TrainLimit.Add(func(g *rail.Game, c *rail.Company, usual int) int { return usual + len(t.obsoleteOf(g, c)) })
	r.Adjust.Status.Add(t.showTrains)
	r.Adjust.Phases.Add(t.showRation)
	r.Describe(freeTrain, "brings its company a free train")
	rust := &rail.Step{Name: "rust", Waits: func(*rail.Game) bool { return false }, Skip: t.rustObsolete}
	r.Turn = slices.Insert(r.Turn, r.StepIndex(parts.TrainStep.Name), rust)
	err := cmp.Or(s.Spec.Table("one_bank_train_in", &t.rationed), s.Spec.Table("obsoleted_by", &t.obsoletedBy))
	return cmp.Or(err, parts.CheckPhases(s, "one_bank_train_in", t.rationed...))
}

func (t *trainRules) inForce(g *rail.Game) bool { return slices.Contains(t.rationed, g.Phase().ID) }

func (t *trainRules) withinRation(g *rail.Game, p rail.Purchase) rail.Refusal {
	if p.Seller == nil && stateOf(g).boughtIn == g.TurnCount && t.inForce(g) {
		return g.Refuse(oneBankTrain, "%v has bought a train from the bank in this turn, and phase %s allows only one.", p.Buyer, g.Phase().ID)
	}
	return nil
}

// closeAfterRation ends the step after the turn's bank train, unless another company has one to sell.
func (t *trainRules) closeAfterRation(g *rail.Game, p rail.Purchase) {
	if p.Seller != nil {
		return
	}
	stateOf(g).boughtIn = g.TurnCount
	if p.Private == nil && t.inForce(g) && !parts.OthersOwnTrains(g, p.Buyer) {
		g.CloseStep()
	}
}

func (t *trainRules) showRation(_ *rail.Game, phases []view.Phase) {
	for i := range phases {
		if slices.Contains(t.rationed, phases[i].Name) {
			phases[i].Facts = append(phases[i].Facts, view.Fact{Name: "bank trains", Value: "one a turn"})
		}
	}
}

func (t *trainRules) obsolete(g *rail.Game, train *rail.Train) bool {
	newer, listed := t.obsoletedBy[train.Name]
	return listed && g.Train(newer) != nil && g.FirstSold(g.Train(newer))
}

func (t *trainRules) obsoleteOf(g *rail.Game, c *rail.Company) (names []events.Train) {
	for _, train := range c.Trains {
		if t.obsolete(g, train) {
			names = append(names, train.Name)
		}
	}
	return names
}

func (t *trainRules) notObsolete(g *rail.Game, seller *rail.Company, train *rail.Train) rail.Refusal {
	if t.obsolete(g, train) {
		return g.Refuse(rail.NotOnSale, "The %v train of %v is obsolete, and cannot be sold.", train, seller)
	}
	return nil
}

// scrapObsoleteDiscards follows the first train of a kind that makes others obsolete.
func (t *trainRules) scrapObsoleteDiscards(g *rail.Game, p rail.Purchase) {
	if p.Seller != nil || p.Discarded || g.Depot.Taken[p.Train.Card] != 1 {
		return
	}
	for _, old := range g.Trains {
		if t.obsoletedBy[old.Name] == p.Train.Name && old.RustedBy != p.Train.Name {
			g.Narrate("The %v trains are obsolete: each rusts after its owner's next dividend.", old)
		}
	}
	g.Depot.Discards = slices.DeleteFunc(g.Depot.Discards, func(train *rail.Train) bool { return t.obsolete(g, train) })
}

func (t *trainRules) rustObsolete(g *rail.Game) {
	c := g.Operating()
	for _, name := range t.obsoleteOf(g, c) {
		g.Narrate("The obsolete %s train of %v rusts.", name, c)
	}
	c.Trains = slices.DeleteFunc(c.Trains, func(train *rail.Train) bool { return t.obsolete(g, train) })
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

func (t *trainRules) showTrains(g *rail.Game, s *view.Status) {
	for i := range s.Companies {
		shown, c := &s.Companies[i], g.Company(s.Companies[i].ID)
		if old := t.obsoleteOf(g, c); len(old) > 0 {
			shown.Facts = append(shown.Facts, view.Fact{Name: "obsolete", Value: prose.Join(old, " ")})
		}
		if free := stateOf(g); free.HasFreeTrain.Has(c) && slices.Contains(shown.Trains, free.FreeTrain) {
			shown.Facts = append(shown.Facts, view.Fact{Name: "free train", Value: string(free.FreeTrain)})
		}
	}
}
