package track

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/variants"
)

// Runner is a company about to run.
type Runner struct {
	Owner Owner
	// Trains are those that it may run, each as the face that was bought.
	Trains []*variants.Train
	// Bonuses make stops worth more to this company.
	Bonuses []Bonus
	// SetBonus is indexed by the number of a route's stops that lie on the Set.
	Set      []Hex
	SetBonus []events.Money
	Extras   []Extra
	// FreeCustoms excuses it what hexes charge for being crossed.
	FreeCustoms bool
}

// pays returns the customs that a leg costs this company.
func (r *Runner) pays(l *leg) events.Money {
	if r.FreeCustoms {
		return 0
	}
	return l.customs
}

// Bonus adds to the value of the stops on a hex.
type Bonus struct {
	Hex    Hex          `json:"hex"`
	Amount events.Money `json:"amount"`
}

func (r *Runner) setBonus(stops int) events.Money {
	if len(r.SetBonus) == 0 {
		return 0
	}
	return r.SetBonus[min(stops, len(r.SetBonus)-1)]
}

// Run is a legal route with its account: the Revenue is the counted Calls, plus
// the SetBonus, less the Customs.
type Run struct {
	events.Route
	Calls []Call
	// Cities counts cities and off-board areas.
	Cities, Towns, GaugeChanges int
	// Length is what the route uses of the train's reach, in the train's measure.
	Length            int
	SetBonus, Customs events.Money
	// Extras are part of the SetBonus.
	Extras []Earned
}

// Call is a stop on a route. Its Value includes the company's Bonuses.
type Call struct {
	City
	Value   events.Money
	Counted bool
	// Gauge is that of the track from the call before: Dual only if all of it is.
	// Check leaves it out.
	Gauge variants.Gauge
}

// Routes returns runs as the log records them.
func Routes(runs []Run) []events.Route {
	routes := make([]events.Route, len(runs))
	for i := range runs {
		routes[i] = runs[i].Route
	}
	return routes
}

// Total returns what runs earn together.
func Total(runs []Run) (total events.Money) {
	for i := range runs {
		total += runs[i].Revenue
	}
	return total
}

// Fault is what is wrong with a run. Its zero value is nothing.
type Fault struct {
	Reason Reason
	Train  events.Train
	// Hex is where, if it is anywhere.
	Hex events.Hex
	// Got and Want are the length and the reach, or the revenue stated and earned.
	Got, Want int64
}

// String states the rule with the figures, to follow "… cannot run its 3 train: ".
func (f Fault) String() string {
	switch {
	case f.Reason == TooLong:
		return fmt.Sprintf("%v: it counts %d, and the train reaches %d", f.Reason, f.Got, f.Want)
	case f.Reason == WrongRevenue:
		return fmt.Sprintf("%v: it earns %d, not %d", f.Reason, f.Want, f.Got)
	case f.Hex != "":
		return fmt.Sprintf("%v (at %q)", f.Reason, f.Hex)
	}
	return f.Reason.String()
}

// Check tests a company's routes and the revenue that each states, and returns their sum.
func (b *Board) Check(r *Runner, routes []events.Route) (events.Money, Fault) {
	runs, fault := b.value(r, routes, make([]Run, 0, 4))
	if fault.Reason != OK {
		return 0, fault
	}
	for i, route := range routes {
		if runs[i].Revenue != route.Revenue {
			return 0, Fault{Reason: WrongRevenue, Train: route.Train, Got: int64(route.Revenue), Want: int64(runs[i].Revenue)}
		}
	}
	return Total(runs), Fault{}
}

// value reads each route, and then adds what depends on the others: bonuses and Pullmans.
// It lists the runs in room, which is empty and unused, if they fit.
func (b *Board) value(r *Runner, routes []events.Route, room []Run) (runs []Run, fault Fault) {
	c := checker{board: b, runner: r}
	runs = slices.Grow(room, len(routes))[:len(routes)]
	for i, route := range routes {
		if !b.Map.IsPullman(route.Train) {
			runs[i], fault = c.read(route, make([]Call, 0, len(route.Legs)+1))
		} else if c.take(route.Train) == nil {
			fault = Fault{Reason: NoSuchTrain, Train: route.Train}
		}
		if fault.Reason != OK {
			return nil, fault
		}
	}
	b.award(r, runs)
	for i, route := range routes {
		if !b.Map.IsPullman(route.Train) {
			continue
		}
		if runs[i], fault = b.pricePullman(route, runs); fault.Reason != OK {
			return nil, fault
		}
	}
	return runs, Fault{}
}

// Price tests a company's routes and works out their revenue, whatever they
// state. A leg may be written in either direction; it comes back in order.
func (b *Board) Price(r *Runner, routes []events.Route) ([]Run, Fault) {
	runs, fault := b.value(r, routes, []Run{})
	var used crossed
	for i := range runs {
		run := &runs[i]
		run.Legs = slices.Clone(run.Legs)
		for j, hexes := range run.Legs[:len(run.Calls)-1] {
			l, _, _ := b.readLeg(hexes, &used)
			if run.Calls[j+1].Gauge = l.gauge(); l.from != run.Calls[j].City {
				run.Legs[j] = slices.Clone(hexes)
				slices.Reverse(run.Legs[j])
			}
		}
	}
	return runs, fault
}

// gauge is the one that a train keeps to on a leg, or Dual if it could use either.
func (l *leg) gauge() variants.Gauge {
	switch {
	case l.has(variants.Narrow):
		return variants.Narrow
	case l.uses == 1<<variants.Dual:
		return variants.Dual
	}
	return variants.Standard
}

// checker reads the routes of one turn.
type checker struct {
	board  *Board
	runner *Runner
	used   crossed
	// ran is the set of the runner's trains that have a route.
	ran uint64
}

func (c *checker) take(id events.Train) *variants.Train {
	for i, train := range c.runner.Trains {
		if train.ID == id && c.ran>>i&1 == 0 {
			c.ran |= 1 << i
			return train
		}
	}
	return nil
}

// read tests one route. It lists the stops in calls, which is spare room.
func (c *checker) read(route events.Route, calls []Call) (Run, Fault) {
	spec := c.take(route.Train)
	if spec == nil {
		return Run{}, Fault{Reason: NoSuchTrain, Train: route.Train}
	}
	legs := make([]leg, 0, 24)
	for _, hexes := range route.Legs {
		l, at, why := c.board.readLeg(hexes, &c.used)
		if why != OK {
			return Run{}, Fault{Reason: why, Train: route.Train, Hex: at}
		}
		legs = append(legs, l)
	}
	t := c.board.Map.train(spec)
	run, fault := c.board.judge(c.runner, &t, legs, route.PastBlock && c.board.Map.quirks, calls)
	route.Revenue = run.Revenue
	run.Route, fault.Train = route, route.Train
	return run, fault
}
