package track

import (
	"cmp"
	"math"
	"slices"

	"scrip/events"
)

// maxWork bounds a search by the legs and stops that it looks at, so that it
// gives the same answer on every machine.
const maxWork = 1_000_000_000

// quickWork is as much as a search does before a sweep takes over, where one can.
const quickWork = 200_000

// maxTrains is the size of a node's sets of trains.
const maxTrains = 16

const noCeiling events.Money = math.MaxInt32

// Best returns the runs that earn a company the most. If the search reaches its
// bound they are the best that it found, and exact is false.
func (b *Board) Best(r *Runner) (runs []Run, exact bool) { return b.best(r, maxWork) }

func (b *Board) best(r *Runner, work int) ([]Run, bool) {
	if pullmans := b.pullmans(r); len(pullmans) > 0 {
		return b.bestWithPullmans(r, pullmans, work)
	}
	if hopeful := b.withUnsoughtAsBonuses(r); hopeful != nil {
		most, exact := b.best(hopeful, work/2)
		if runs, _ := b.Price(r, Routes(most)); Total(runs) == Total(most) {
			return runs, exact
		}
	}
	plain, found := b.withExtrasAsBonuses(r), answer{}
	if work > quickWork && b.sweepable(plain) {
		if found = b.search(plain, quickWork); !found.exact {
			found = b.sweep(plain, found, work/4)
		}
	}
	if !found.exact {
		if searched := b.search(plain, work); searched.earned >= found.earned {
			found = searched
		}
	}
	runs, fault := b.Price(r, found.routes)
	return runs, found.exact && fault.Reason == OK
}

// answer is the best routes that were found, and whether none are better.
type answer struct {
	routes []events.Route
	earned events.Money
	exact  bool
}

func (b *Board) search(r *Runner, work int) answer {
	s := &search{network: b.survey(r), board: b, runner: r, work: work}
	defer s.release()
	trains := r.Trains[:min(len(r.Trains), maxTrains)]
	for _, extras := range s.shareOut(trains) {
		var all []*attempt
		for i, spec := range trains {
			all = append(all, s.alone(&attempt{train: b.Map.train(spec), extras: extras[i]}))
		}
		// The trains that earn most choose first, and like trains follow each other.
		slices.SortStableFunc(all, func(a, b *attempt) int {
			return cmp.Or(cmp.Compare(a.order(), b.order()), cmp.Compare(b.most, a.most), cmp.Compare(a.ID, b.ID), cmp.Compare(a.extras, b.extras))
		})
		if len(all) > 1 {
			s.solve(all)
		}
	}
	routes := make([]events.Route, 0, len(s.found))
	for _, f := range s.found {
		routes = append(routes, f.route(b.Map))
	}
	return answer{routes: routes, earned: s.best, exact: s.whole && s.work > 0 && len(trains) == len(r.Trains)}
}

// search is a branch and bound over the routes of one train after another. A
// route grows from the first of the stations on it, as one arm and then another.
type search struct {
	network
	board  *Board
	runner *Runner
	work   int

	// measured are the trains that have searched alone.
	measured []*attempt
	// calls is room for the stops of a route.
	calls []Call

	trains []*attempt
	used   sideSet
	// best is what the routes found earn, the most so far.
	best  events.Money
	found []finding
	queue []*node

	// While the last train searches, earlier is the track of the others, and
	// obstacles are those of its sides that have stood in the way.
	earlier, obstacles sideSet
	lessons            []lesson
}

// attempt is one train, and the route that it is trying.
type attempt struct {
	train
	// extras are the bonuses, of those that one route gets, which this train tries for.
	extras extraSet
	// begun says that it is trying a route.
	begun bool
	// most is what it could earn with the track to itself.
	most events.Money

	// index is its turn in the search, and bit its mark in a set of trains.
	index int
	bit   uint16
	// before is what the earlier trains earn. Ceiling is what the last of them
	// earns if it is a like train: of two such, the first takes the better route.
	before, ceiling events.Money
	root            *node
	arms            [2][]*arc
}

// like reports whether two trains would earn the same on every route.
func (a *attempt) like(other *attempt) bool { return a.ID == other.ID && a.extras == other.extras }

// order puts a shuttle last, since any track that is left will do for it.
func (a *attempt) order() int {
	if a.shuttle() {
		return 1
	}
	return 0
}

// finding is a route that was the best so far.
type finding struct {
	train events.Train
	arms  [2][]*arc
}

func (f finding) route(m *Map) events.Route {
	route := events.Route{Train: f.train}
	for _, a := range slices.Backward(f.arms[1]) {
		ids := m.ids(a.hexes)
		slices.Reverse(ids)
		route.Legs = append(route.Legs, ids)
	}
	for _, a := range f.arms[0] {
		route.Legs = append(route.Legs, m.ids(a.hexes))
	}
	return route
}

// alone finds what a train could earn by itself, unless a like one has shown that.
func (s *search) alone(a *attempt) *attempt {
	if i := slices.IndexFunc(s.measured, a.like); i >= 0 {
		a.most = s.measured[i].most
		return a
	}
	best, found, spare := s.best, s.found, s.work/2
	a.most, s.measured = noCeiling, append(s.measured, a)
	// Half the work is held back, for the search that has all the trains.
	s.best, s.found, s.work = 0, nil, s.work-spare
	s.solve([]*attempt{a})
	s.whole = s.whole && s.work > 0
	a.most, s.work = s.best, s.work+spare
	if best > s.best {
		s.best, s.found = best, found
	}
	return a
}

func (s *search) solve(trains []*attempt) {
	s.trains, s.lessons = trains, nil
	for i, a := range trains {
		a.index, a.bit = i, 1<<i
	}
	s.start(0, 0, noCeiling)
}

// start tries every route of a train, and none.
func (s *search) start(index int, before, last events.Money) {
	if index == len(s.trains) {
		return
	}
	a := s.trains[index]
	a.before, a.ceiling = before, a.most
	if index > 0 && a.like(s.trains[index-1]) {
		a.ceiling = min(a.most, last)
	}
	if index == len(s.trains)-1 {
		s.startLast(a)
		return
	}
	s.tryRoots(a)
	if before+s.later(a, 0) > s.best {
		s.start(index+1, before, 0)
	}
}

func (s *search) tryRoots(a *attempt) {
	a.begun = true
	for _, root := range s.stations {
		a.root = root
		mark(root, a)
		var t tally
		t.count(root, s.worth(a, root))
		s.grow(a, 0, root, &t)
		mark(root, a)
	}
	a.begun = false
}

// mark puts a stop on a train's route, or takes it off again.
func mark(n *node, a *attempt) {
	n.on ^= a.bit
	n.place.taken ^= a.bit
}

// admits reports whether a train's route may go on to a stop. Routes through a
// station of an earlier rank were tried from there.
func (a *attempt) admits(n *node) bool {
	return n.place.taken&a.bit == 0 && (n.rank == 0 || n.rank > a.root.rank || a.shuttle())
}
