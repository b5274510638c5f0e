// Package sweep finds the best run on track so dense that trying route after route
// would never end, as it is where towns are free and junctions are many.
//
// It goes over the pieces of the map once, in an order that keeps the front between
// the done and the undone narrow. All that the undone side needs to know of a route is
// how its loose ends on the front are joined, so every route of one train fits in a
// small diagram. Prices on the links, which the trains compete for, turn that diagram
// into a close bound on what all of them can earn together. The search then takes the
// trains through the diagram side by side, and drops whatever the bound rules out.
package sweep

import "scrip/events"

// MaxTrains is the most that a Problem may have.
const MaxTrains = 4

// Problem is a company's trains, and the track that they can use. Each route joins two
// different stops and includes a station, and no two use the same link.
type Problem struct {
	Pieces []Piece
	// Links counts them. They are numbered from 0.
	Links int
	// Trains of one kind follow each other.
	Trains []Train
	// MostBonus caps the bonus of one route, unless it is zero.
	MostBonus events.Money
}

// Train is how far one may go. Those of one Kind are alike in that, and in what they earn.
type Train struct {
	// Kind indexes the Values of a stop.
	Kind int
	// Cities is the most stops that are not towns, and Stops the most of any sort.
	Cities, Stops int
	// Skips lets it pass stops that it neither earns nor counts.
	Skips bool
}

// Unlimited is the limit of a train that has none. All others are lower.
const Unlimited = 255

// Piece is a place where a route can stop or choose its way.
type Piece struct {
	Ports []Port
	// Ways are all that one route can do here, apart from staying away.
	Ways []Way
}

// Port is where a link leaves a piece, for another piece or for a Terminus.
type Port struct {
	Link int
	// Terminus is set if the link leads only to a stop that no route can pass.
	Terminus *Stop
	// Toll comes off a route that uses the link. Only one of a link's two ports has it.
	Toll events.Money
}

// Here stands for a port where a route ends at the piece's own stop.
const Here = -1

// Way is what one route does on a piece: the pairs of ports that it joins, and the Stop, if any, that it calls at on the first.
type Way struct {
	Joins [][2]int
	Stop  *Stop
	// Skips is set for a way through the Stop that only a train which Skips may take.
	Skips bool
	// Toll comes off what the route earns.
	Toll events.Money
}

// Stop is a place that pays.
type Stop struct {
	// Values are by the kind of train.
	Values []events.Money
	// Bonus is paid as well, if both ends of the route are Red.
	Bonus events.Money
	Red   bool
	// Once is paid as well, for just one stop of all the routes.
	Once          events.Money
	Town, Station bool
	// Place, from 1, is shared by stops that cannot be the two ends of one route. Every terminus has one.
	Place uint8
}

// Answer has, for each train and each piece, the Way that it takes there, or nil.
type Answer [][]*Way

// Solve looks for routes that earn more than a floor, and returns the best that it finds, or nil, with what
// they earn. It reports whether it could prove, within so much work, that none are better.
func Solve(p *Problem, floor events.Money, work int) (_ Answer, earned events.Money, proven bool) {
	layers, ok := arrange(p)
	if !ok || len(p.Trains) > MaxTrains {
		return nil, floor, false
	}
	d, ok := newDiagram(layers, &work)
	if !ok {
		return nil, floor, false
	}
	s := search{pricing: newPricing(p, d, &work), earned: floor}
	proven = s.solve()
	return s.found, s.earned, proven
}
