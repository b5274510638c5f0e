package site

import (
	"fmt"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/view"
)

// local begins the one leg of a train that earns a single stop, and uses no track.
const local events.Hex = "local"

// readRun works the revenue out from the track, and holds the file's against it.
func readRun(t *table, a *action, who entity) (events.Event, error) {
	if a.ExtraRevenue != 0 || a.Subsidy != 0 {
		return nil, misfit("Only its routes earn a company anything.")
	}
	var wishes []view.Wish
	for i, r := range a.Routes {
		train, err := t.ownTrain(who.company, r.Train)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(a.Routes[:i], func(earlier route) bool { return earlier.Train == r.Train }) {
			return nil, misfit("Train %s runs twice.", r.Train)
		}
		wish := view.Wish{Train: train.face, Legs: r.Connections}
		if len(r.Connections) == 1 && len(r.Connections[0]) == 2 && r.Connections[0][0] == local {
			wish.Legs = [][]events.Hex{r.Connections[0][1:]}
		} else if len(r.Connections) == 0 {
			// The oldest files list every hex that the train ran over, and nothing else.
			wish.Over = slices.Compact(slices.Sorted(slices.Values(r.Hexes)))
			if r.Revenue != nil {
				wish.Earns = *r.Revenue
			}
		}
		wishes = append(wishes, wish)
	}
	run, err := t.rail.PlanRun(who.company, wishes)
	if err != nil {
		return nil, err
	}
	if bonusElsewhere(a.Routes, run) {
		return run.Event(), nil
	}
	for i, r := range a.Routes {
		if earned := run.Routes[i].Revenue; r.Revenue != nil && *r.Revenue != earned {
			return nil, misfit("The route of train %s earns %s, not %s.", r.Train, t.log.Currency().Format(earned), t.log.Currency().Format(*r.Revenue))
		}
	}
	return run.Event(), nil
}

// bonusElsewhere reports whether a file has the right total, and differs at most in
// which route it credits with a bonus that is earned once a turn.
func bonusElsewhere(routes []route, run view.Run) bool {
	var total events.Money
	for i, r := range routes {
		if r.Revenue == nil || *r.Revenue < run.Routes[i].Revenue-run.Routes[i].Bonus {
			return false
		}
		total += *r.Revenue
	}
	return total == run.Revenue
}

func (t *table) writeRun(e *events.Run) (*action, error) {
	wishes := make([]view.Wish, len(e.Routes))
	for i, r := range e.Routes {
		if wishes[i] = (view.Wish{Train: r.Train, Legs: r.Legs}); r.PastBlock {
			wishes[i] = view.Wish{Train: r.Train, Over: hexesOf(r)}
		}
	}
	run, err := t.rail.PlanRun(e.Company, wishes)
	if err != nil {
		return nil, err
	}
	a := action{Type: "run_routes", Routes: []route{}}
	var used []string
	for i, r := range e.Routes {
		used = append(used, t.trainID(e.Company, r.Train, used))
		written := route{Train: used[i], Revenue: &r.Revenue}
		if r.PastBlock {
			// Only in the oldest spelling does the site not look at the track.
			written.Hexes = hexesOf(r)
		} else {
			t.spell(&written, run.Routes[i])
		}
		a.Routes = append(a.Routes, written)
	}
	return a.by(e.Company, ""), nil
}

// hexesOf lists every hex of a route, in order.
func hexesOf(r events.Route) []events.Hex { return slices.Compact(slices.Concat(r.Legs...)) }

// spell writes out a route's track and stops as the site does today.
func (t *table) spell(written *route, r view.RunRoute) {
	var names []string
	for _, stop := range r.Stops {
		written.Hexes = append(written.Hexes, stop.Hex)
		written.Nodes = append(written.Nodes, fmt.Sprintf("%s-%d", stop.Hex, t.stopNumber(stop.Hex, stop.Stop)))
		names = append(names, string(stop.Hex))
	}
	written.Connections, written.RevenueText = r.Legs, strings.Join(names, "-")
	if len(r.Stops) == 1 {
		written.Connections, written.Nodes = [][]events.Hex{{local, r.Stops[0].Hex}}, nil
	}
}
