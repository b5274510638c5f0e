package track

import (
	"cmp"
	"reflect"
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail/track/sweep"
	"scrip/variants"
)

// This file hands a search that proves long to the package sweep, if it is one that sweep
// can do: trains that earn every stop or their best, and are limited by the stops alone.

// sweepable reports whether a company's trains and bonuses are such.
func (b *Board) sweepable(r *Runner) bool {
	odd := func(spec *variants.Train) bool {
		t := b.Map.train(spec)
		return t.Counts != variants.CountsCities && t.Counts != variants.CountsStops && (!t.express() || !t.AnyEnds)
	}
	// An express picks its stops by their values and by a fixed bonus, and by no other kind.
	express := slices.ContainsFunc(r.Trains, func(t *variants.Train) bool { return t.Counts == variants.CountsBestStops })
	red, once := 0, 0
	for _, x := range r.Extras {
		switch {
		case b.joinsTwoEnds(&x):
			red++
		case express || len(x.Needs) > 0 || x.Amount != 0 || x.Each == nil:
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

// joinsTwoEnds reports whether a bonus is a fixed sum for two stops that a route can only end at.
func (b *Board) joinsTwoEnds(x *Extra) bool {
	passable := func(hexes []Hex) bool {
		return len(hexes) != 1 || len(b.Stops(hexes[0])) != 1 || !b.Stops(hexes[0])[0].Terminal
	}
	return len(x.Needs) == 2 && !slices.ContainsFunc(x.Needs, passable) && x.Needs[0][0] != x.Needs[1][0] &&
		reflect.DeepEqual(*x, Extra{Name: x.Name, Needs: x.Needs, Amount: x.Amount})
}

// sweep looks for routes that earn more than the best known.
func (b *Board) sweep(r *Runner, known answer, work int) answer {
	net := b.survey(r)
	m := &pieceMap{board: b, customs: !r.FreeCustoms, hexes: make([]usedHex, len(b.cells)), stops: map[*node]*sweep.Stop{}}
	if !m.read(net) {
		return known
	}
	trains := slices.SortedStableFunc(slices.Values(r.Trains), func(a, b *variants.Train) int { return cmp.Compare(a.ID, b.ID) })
	var kinds []train
	for i, spec := range trains {
		if i == 0 || spec.ID != trains[i-1].ID {
			kinds = append(kinds, b.Map.train(spec))
			m.skips = m.skips || kinds[len(kinds)-1].express()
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
	if t.express() {
		limits.Stops, limits.Skips = t.Reach, true
	}
	return limits
}

func (b *Board) sweepStop(r *Runner, kinds []train, n *node) *sweep.Stop {
	stop := &sweep.Stop{Red: b.isRed(n.Hex), Town: n.town, Station: n.rank > 0}
	for i := range kinds {
		stop.Values = append(stop.Values, b.worth(n.City, r, &kinds[i]))
	}
	for _, x := range r.Extras {
		if x.Each == nil {
			// The two ends that it joins are the red ones, and the first has the bonus.
			if stop.Red = n.Hex == x.Needs[0][0] || n.Hex == x.Needs[1][0]; n.Hex == x.Needs[0][0] {
				stop.Bonus = x.Amount
			}
		} else if gain := x.Each(Call{City: n.City, Value: n.value, Counted: true}); x.RedEnds {
			stop.Bonus = gain
		} else {
			stop.Once = gain
		}
	}
	return stop
}
