package track

import (
	"reflect"
	"slices"

	"scrip/events"
	"scrip/variants"
)

// A sweep finds the best runs where the search, which tries one train's routes
// after another's, has too many to try: long trains with many stations on a full map.
//
// It puts the legs in an order that crosses the map from one side to the other, and
// decides for each which train takes it. Three things keep that small. A diagram
// holds all the routes of one kind of train. Rents on the track turn the diagrams
// into a close bound on what the trains can still earn together. And partial runs that
// leave the same choices open are merged.
type sweep struct {
	board  *Board
	runner *Runner
	links  []link
	// trains has a diagram for each, and like trains follow each other and share one.
	trains []*diagram
	// rents are by bottleneck.
	rents []cents

	// best is what routes earn, and any better runs earn at least a unit more.
	best, unit events.Money
	routes     []events.Route
	work       int
}

// The limits of a sweep.
const (
	maxSwept = 4
	// maxFront is the most places that may have legs both behind and ahead.
	maxFront = 14
	maxLinks = 600
)

// link is a leg, in either direction.
type link struct {
	*arc
	ends [2]*node
	// slots are where a front keeps its ends, and leaves says that no later link has that end.
	slots  [2]uint8
	leaves [2]bool
	// necks are the bottlenecks that it passes. Blocks has their bits in a set of those
	// that are taken, and frees the bits that no later link asks about.
	necks         []int
	blocks, frees uint64
	expiring      []expiry
}

// sweepable reports whether each route earns just the sum of its stops and legs,
// and uses up just the sum of their lengths.
func (b *Board) sweepable(r *Runner) bool {
	return len(r.Trains) <= maxSwept && len(r.Extras)+len(r.SetBonus)+len(b.Map.features.Tolls) == 0 &&
		!slices.ContainsFunc(r.Trains, func(spec *variants.Train) bool {
			t := b.Map.train(spec)
			understood := traits{CityMultiplier: t.CityMultiplier, Multiplied: t.Multiplied, StandardOnly: t.StandardOnly}
			return t.skips() || t.FreeGaugeChanges > 0 || !reflect.DeepEqual(t.traits, understood)
		})
}

// sweep looks for runs that earn more than the best known.
func (b *Board) sweep(r *Runner, known answer, work int) answer {
	s := &sweep{board: b, runner: r, routes: known.routes, best: known.earned, work: work}
	net := b.survey(r)
	odd := func(n *node) bool { return n.port || n.place != n && (n.open || n.place.open) }
	if !net.whole || slices.ContainsFunc(net.nodes, odd) || !s.order(net.nodes) || !s.findBottlenecks() || !s.drawDiagrams() {
		return known
	}
	for width := firstWidth; s.work > 0; width *= 6 {
		if s.setRents() || s.combine(width) {
			return answer{routes: s.routes, earned: s.best, exact: true}
		}
	}
	return answer{routes: s.routes, earned: s.best}
}

// route strings the links of one train together.
func (s *sweep) route(id events.Train, links []*link) events.Route {
	degrees := map[*node]int{}
	for _, l := range links {
		degrees[l.ends[0]]++
		degrees[l.ends[1]]++
	}
	var at *node
	for _, l := range links {
		for _, end := range l.ends {
			if degrees[end] == 1 {
				at = end
			}
		}
	}
	route := events.Route{Train: id}
	for len(links) > 0 {
		i := slices.IndexFunc(links, func(l *link) bool { return l.ends[0] == at || l.ends[1] == at })
		l, ids := links[i], s.board.Map.ids(links[i].hexes)
		if l.ends[0] == at {
			at = l.ends[1]
		} else {
			slices.Reverse(ids)
			at = l.ends[0]
		}
		route.Legs, links = append(route.Legs, ids), slices.Delete(links, i, i+1)
	}
	return route
}
