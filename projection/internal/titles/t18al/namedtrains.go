package t18al

import (
	"maps"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// namedTrainsPower gives the company that buys the private the bonuses of all the named trains.
const namedTrainsPower variants.PowerType = "named_trains"

// mostNamedTrains keeps the search for the best run quick, which tries each bonus on each train.
const mostNamedTrains = 4

// namedTrain is a bonus, once a turn, for a route that stops on all of some hexes.
type namedTrain struct {
	Hexes  []events.Hex `toml:"hexes"`
	Amount events.Money `toml:"amount"`
}

func addNamedTrains(s *rail.Setup, r *rail.Rules) error {
	var trains map[string]namedTrain
	if err := s.Spec.Table("named_trains", &trains); err != nil {
		return err
	}
	if len(trains) > mostNamedTrains {
		return &variants.Error{Key: "named_trains", Problem: "may hold at most " + prose.Count(mostNamedTrains, "train")}
	}
	var extras []track.Extra
	var texts []string
	for _, name := range slices.Sorted(maps.Keys(trains)) {
		extra := track.Extra{Name: name, Amount: trains[name].Amount, Once: true}
		for _, id := range trains[name].Hexes {
			h, _ := s.Map.FindHex(id)
			extra.Needs = append(extra.Needs, []track.Hex{h})
		}
		extras = append(extras, extra)
		texts = append(texts, s.Spec.Currency().Sprintf("%v for %s", extra.Amount, prose.Join(trains[name].Hexes, "-")))
	}
	bonuses := prose.Join(texts, ", ")
	r.Describe(namedTrainsPower, "brings its company the named trains: "+bonuses)
	r.On.PrivateBought.Add(grantNamedTrains)
	r.On.NewPresident.Add(loseNamedTrains)
	r.On.StartPlaced.Add(placeNamedTrains)
	r.Adjust.Runner.Add(func(g *rail.Game, c *rail.Company, runner *track.Runner) {
		if stateOf(g).HasNamedTrains.Has(c) {
			runner.Extras = append(runner.Extras, extras...)
		}
	})
	r.Adjust.Status.Add(func(g *rail.Game, s *view.Status) {
		showOn(g, s, stateOf(g).HasNamedTrains, view.Fact{Name: "named trains", Value: bonuses})
	})
	return nil
}

func grantNamedTrains(g *rail.Game, p *rail.Private, _ events.Seat) {
	if p.Power(namedTrainsPower) != nil {
		p.Used = true
		g.Narrate("%v gets the named trains with it.", g.Operating())
		stateOf(g).HasNamedTrains.Add(g.Operating())
	}
}

// loseNamedTrains follows a change of president. 18xx.games goes on paying the bonuses.
func loseNamedTrains(g *rail.Game, c *rail.Company) {
	if holder := &stateOf(g).HasNamedTrains; holder.Has(c) && !g.House.Quirks {
		g.Narrate("%v loses the named trains with its president.", c)
		holder.Remove(c)
	}
}

// placeNamedTrains gives them to the company that a start position names, or else to the owner of their private.
func placeNamedTrains(g *rail.Game, start *variants.RailStart) error {
	var named events.Company
	if err := start.Table(g.Spec, "named_trains", &named); err != nil {
		return err
	}
	holder := g.Company(named)
	for p := range g.Powers(namedTrainsPower) {
		owner := g.CompanyOf(p.Owner)
		if p.Used = owner != nil; holder == nil {
			holder = owner
		} else if holder != owner {
			return &variants.Error{Key: "start.named_trains", Problem: "they come with " + p.String() + ", which has another owner"}
		}
	}
	switch {
	case holder == nil:
	case !holder.Floated:
		return &variants.Error{Key: "start.named_trains", Problem: holder.String() + " has not floated"}
	default:
		stateOf(g).HasNamedTrains.Add(holder)
	}
	return nil
}

// showOn adds a fact to what status shows of some companies.
func showOn(g *rail.Game, s *view.Status, companies rail.CompanySet, fact view.Fact) {
	for i := range s.Companies {
		if shown := &s.Companies[i]; companies.Has(g.Company(shown.ID)) {
			shown.Facts = append(shown.Facts, fact)
		}
	}
}
