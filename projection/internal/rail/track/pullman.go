package track

import (
	"slices"

	"scrip/events"
	"scrip/variants"
)

// A Pullman runs on no track. It earns once more one city or off-board area that
// another of the company's trains visits. Its route is one leg of that one hex.

// IsPullman reports whether a train is one.
func (m *Map) IsPullman(id events.Train) bool { return m.features.Trains[id].Pullman }

// pullmans lists those among a company's trains.
func (b *Board) pullmans(r *Runner) (list []*variants.Train) {
	for _, t := range r.Trains {
		if b.Map.IsPullman(t.ID) {
			list = append(list, t)
		}
	}
	return list
}

// pullmanGain is what a Pullman would earn at a stop.
func (b *Board) pullmanGain(call Call) events.Money {
	if b.isTown(call.City) {
		return 0
	}
	return call.Value
}

// dearestCall is the stop of some runs that pays a Pullman most, on one hex or, with NoHex, on any.
func (b *Board) dearestCall(runs []Run, h Hex) (best Call, found bool) {
	for i := range runs {
		for _, call := range runs[i].Calls {
			if call.Counted && !b.isTown(call.City) && (h == NoHex || call.Hex == h) && (!found || call.Value > best.Value) {
				best, found = call, true
			}
		}
	}
	best.Gauge = variants.Standard
	return best, found
}

// pricePullman tests a Pullman's route against the runs of the other trains.
func (b *Board) pricePullman(route events.Route, others []Run) (Run, Fault) {
	if len(route.Legs) != 1 || len(route.Legs[0]) != 1 {
		return Run{}, Fault{Reason: NotVisited, Train: route.Train}
	}
	id := route.Legs[0][0]
	h, known := b.Map.FindHex(id)
	if !known {
		return Run{}, Fault{Reason: NoSuchHex, Train: route.Train, Hex: id}
	}
	call, found := b.dearestCall(others, h)
	if !found {
		return Run{}, Fault{Reason: NotVisited, Train: route.Train, Hex: id}
	}
	route.Revenue = call.Value
	return Run{Route: route, Calls: []Call{call}, Cities: 1, Length: 1}, Fault{}
}

// withPullmansAsBonus is a runner of the other trains alone, to one of whose routes the Pullmans are a bonus.
func (b *Board) withPullmansAsBonus(r *Runner, pullmans []*variants.Train) *Runner {
	rest := *r
	rest.Trains = slices.DeleteFunc(slices.Clone(r.Trains), func(t *variants.Train) bool { return b.Map.IsPullman(t.ID) })
	gain := func(call Call) events.Money { return b.pullmanGain(call) * events.Money(len(pullmans)) }
	rest.Extras = append(slices.Clip(r.Extras), Extra{Each: gain, OneStop: true, Once: true})
	return &rest
}

// bestWithPullmans is best for a company that has some.
func (b *Board) bestWithPullmans(r *Runner, pullmans []*variants.Train, work int) ([]Run, bool) {
	runs, exact := b.best(b.withPullmansAsBonus(r, pullmans), work)
	routes := Routes(runs)
	if call, found := b.dearestCall(runs, NoHex); found {
		for _, t := range pullmans {
			routes = append(routes, events.Route{Train: t.ID, Legs: [][]events.Hex{{b.Map.Hex(call.Hex).ID}}})
		}
	}
	runs, fault := b.Price(r, routes)
	return runs, exact && fault.Reason == OK
}

// planWithPullmansLast is Plan for sketches of which a Pullman's comes before the
// route that it depends on. It reports whether they are such.
func (b *Board) planWithPullmansLast(r *Runner, sketches []Sketch) (runs []Run, fault Fault, done bool) {
	for i := 1; i < len(sketches); i++ {
		if b.Map.IsPullman(sketches[i-1].Train) && !b.Map.IsPullman(sketches[i].Train) {
			swapped := slices.Clone(sketches)
			swapped[i-1], swapped[i] = swapped[i], swapped[i-1]
			if runs, fault = b.Plan(r, swapped); fault.Reason == OK {
				runs[i-1], runs[i] = runs[i], runs[i-1]
			}
			return runs, fault, true
		}
	}
	return nil, Fault{}, false
}
