package events

import (
	"strings"

	"scrip/events/prose"
)

// Run runs a company's trains over the track that it names.
type Run struct {
	Company Company `json:"company"`
	Routes  []Route `json:"routes"`
}

// Route is the way that one train took, and what it earned. The revenue is
// there for the reader: the rules work it out again and refuse a false figure.
type Route struct {
	Train Train `json:"train"`
	// Legs run from each stop to the next, in order. A leg has the hexes of its
	// two stops, and all between them.
	Legs    [][]Hex `json:"legs"`
	Revenue Money   `json:"revenue"`
	// PastBlock marks a route through a city that is blocked, which the oldest
	// games from 18xx.games hold. Only site_quirks allows it.
	PastBlock bool `json:"past_block,omitzero"`
}

func init() { register[Run]() }

// Type implements Event.
func (*Run) Type() Type { return "run" }

// Words implements Event. It spells out the track: "run 3=I15-I17-I19,I19-J20".
func (e *Run) Words() string {
	if len(e.Routes) == 0 {
		return "run none"
	}
	words := "run"
	for _, route := range e.Routes {
		legs := make([]string, len(route.Legs))
		for i, leg := range route.Legs {
			legs[i] = prose.Join(leg, "-")
		}
		form := "="
		if route.PastBlock {
			form = "@" // read as the oldest files of 18xx.games are
		}
		words += " " + Quote(string(route.Train)+form+strings.Join(legs, ","))
	}
	return words
}

// Revenue is what all the routes earn together.
func (e *Run) Revenue() (total Money) {
	for _, route := range e.Routes {
		total += route.Revenue
	}
	return total
}
