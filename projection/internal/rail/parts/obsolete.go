package parts

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
)

// obsolescence maps a train to the one whose first purchase makes it obsolete.
type obsolescence map[events.Train]events.Train

// ObsoleteTrains lets the trains that the title lists under obsoleted_by run once
// more before they rust. Until then they cannot be sold, and do not count towards the limit.
func ObsoleteTrains(s *rail.Setup, r *rail.Rules) error {
	var o obsolescence
	err := s.Spec.Table("obsoleted_by", &o)
	r.May.Resell.Add(o.forbidSale)
	r.On.TrainBought.Add(o.scrapDiscards)
	r.Adjust.TrainLimit.Add(func(g *rail.Game, c *rail.Company, usual int) int { return usual + len(o.owned(g, c)) })
	r.Adjust.Status.Add(o.show)
	r.Adjust.Phases.Add(o.showPhases)
	r.Turn = slices.Insert(r.Turn, r.StepIndex(TrainStep.Name), rail.Automatic("rust", o.rust))
	return err
}

func (o obsolescence) covers(g *rail.Game, train *rail.Train) bool {
	newer, listed := o[train.Name]
	return listed && g.Train(newer) != nil && g.FirstSold(g.Train(newer))
}

func (o obsolescence) owned(g *rail.Game, c *rail.Company) (names []events.Train) {
	for _, train := range c.Trains {
		if o.covers(g, train) {
			names = append(names, train.Name)
		}
	}
	return names
}

// outdatedBy lists the trains that the first of a kind makes obsolete, and does not rust outright.
func (o obsolescence) outdatedBy(g *rail.Game, newer events.Train) (names []events.Train) {
	for _, old := range g.Trains {
		if o[old.Name] == newer && old.RustedBy != newer && newer != "" {
			names = append(names, old.Name)
		}
	}
	return names
}

func (o obsolescence) forbidSale(g *rail.Game, seller *rail.Company, train *rail.Train) rail.Refusal {
	if o.covers(g, train) {
		return g.Refuse(rail.NotOnSale, "The %v train of %v is obsolete, and cannot be sold.", train, seller)
	}
	return nil
}

// scrapDiscards follows the first train of a kind that makes others obsolete.
func (o obsolescence) scrapDiscards(g *rail.Game, p rail.Purchase) {
	if p.Seller != nil || p.Discarded || g.Depot.Taken[p.Train.Card] != 1 {
		return
	}
	for _, old := range o.outdatedBy(g, p.Train.Name) {
		g.Narrate("The %s trains are obsolete: each rusts after its owner's next dividend.", old)
	}
	g.Depot.Discards = slices.DeleteFunc(g.Depot.Discards, func(train *rail.Train) bool { return o.covers(g, train) })
}

func (o obsolescence) rust(g *rail.Game) {
	c := g.Operating()
	for _, name := range o.owned(g, c) {
		g.Narrate("The obsolete %s train of %v rusts.", name, c)
	}
	c.Trains = slices.DeleteFunc(c.Trains, func(train *rail.Train) bool { return o.covers(g, train) })
}

func (o obsolescence) show(g *rail.Game, s *view.Status) {
	for i := range s.Companies {
		shown := &s.Companies[i]
		if old := o.owned(g, g.Company(shown.ID)); len(old) > 0 {
			shown.Facts = append(shown.Facts, view.Fact{Name: "obsolete", Value: prose.Join(old, " ")})
		}
	}
}

func (o obsolescence) showPhases(g *rail.Game, phases []view.Phase) {
	if !slices.ContainsFunc(g.Trains, func(newer *rail.Train) bool { return len(o.outdatedBy(g, newer.Name)) > 0 }) {
		return
	}
	for i := range phases {
		old := o.outdatedBy(g, g.Spec.Phases[i].StartsWith)
		phases[i].Facts = append(phases[i].Facts, view.Fact{Name: "makes obsolete", Value: prose.Join(old, " ")})
	}
}
