package track

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail/track/sweep"
	"scrip/variants"
)

// This file hands a search that proves long to the package sweep, if it is one that sweep
// can do: trains that earn every stop, and are limited by the stops alone.

// sweepable reports whether a company's trains and bonuses are such.
func (b *Board) sweepable(r *Runner) bool {
	odd := func(t *variants.Train) bool {
		return t.Counts != variants.CountsCities && t.Counts != variants.CountsStops
	}
	red, once := 0, 0
	for _, x := range r.Extras {
		switch {
		case len(x.Needs) > 0 || x.Amount != 0 || x.Each == nil:
		case x.RedEnds && !x.OneStop && !x.Once:
			red++
		case !x.RedEnds && x.OneStop && x.Once && x.Most == 0:
			once++
		}
	}
	// Extras depend on what a stop is worth, which then has to be the same to every train.
	special := func(t *variants.Train) bool { return t.Diesel || b.Map.train(t).CityMultiplier != 0 }
	return len(r.Trains) <= sweep.MaxTrains && !slices.ContainsFunc(r.Trains, odd) && len(r.SetBonus) == 0 &&
		red <= 1 && once <= 1 && red+once == len(r.Extras) && (len(r.Extras) == 0 || !slices.ContainsFunc(r.Trains, special))
}

// sweep looks for routes that earn more than the best known.
func (b *Board) sweep(r *Runner, known answer, work int) answer {
	net := b.survey(r)
	m := &pieceMap{board: b, hexes: make([]usedHex, len(b.cells)), stops: map[*node]*sweep.Stop{}}
	if !m.read(net) {
		return known
	}
	trains := slices.SortedStableFunc(slices.Values(r.Trains), func(a, b *variants.Train) int { return cmp.Compare(a.ID, b.ID) })
	var kinds []train
	for i, spec := range trains {
		if i == 0 || spec.ID != trains[i-1].ID {
			kinds = append(kinds, b.Map.train(spec))
		}
		m.problem.Trains = append(m.problem.Trains, kinds[len(kinds)-1].limits(len(kinds)-1))
	}
	for _, n := range net.nodes {
		m.stops[n] = b.sweepStop(r, kinds, n)
	}
	for _, x := range r.Extras {
		m.problem.MostBonus = max(m.problem.MostBonus, x.Most)
	}
	m.cut(net)
	found, earned, proven := sweep.Solve(&m.problem, known.earned, work)
	if known.exact = proven; found == nil {
		return known
	}
	better := answer{earned: earned, exact: proven}
	for i, ways := range found {
		if legs := m.legs(ways); len(legs) > 0 {
			better.routes = append(better.routes, events.Route{Train: trains[i].ID, Legs: legs})
		}
	}
	return better
}

// limits says how far a train of some kind may go.
func (t *train) limits(kind int) sweep.Train {
	limits := sweep.Train{Kind: kind, Cities: sweep.Unlimited, Stops: sweep.Unlimited}
	if t.limited() && (t.Counts == variants.CountsCities || t.ExtraTowns > 0) {
		limits.Cities = t.Reach
	}
	if t.limited() && t.Counts == variants.CountsStops {
		limits.Stops = min(t.Reach+t.ExtraTowns, sweep.Unlimited)
	}
	return limits
}

func (b *Board) sweepStop(r *Runner, kinds []train, n *node) *sweep.Stop {
	stop := &sweep.Stop{Red: b.isRed(n.Hex), Town: n.town, Station: n.rank > 0}
	for i := range kinds {
		stop.Values = append(stop.Values, b.worth(n.City, r, &kinds[i]))
	}
	for _, x := range r.Extras {
		if gain := x.Each(Call{City: n.City, Value: n.value, Counted: true}); x.RedEnds {
			stop.Bonus = gain
		} else {
			stop.Once = gain
		}
	}
	return stop
}
