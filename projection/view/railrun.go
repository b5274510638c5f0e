package view

import "scrip/events"

// Run is what a company's trains earn in one turn, with its account.
type Run struct {
	Company events.Company `json:"company"`
	Revenue events.Money   `json:"revenue"`
	// Exact is false for a best run whose search reached its bound: a better one
	// may exist.
	Exact  bool       `json:"exact"`
	Routes []RunRoute `json:"routes"`
}

// Event is the move that makes this run.
func (r Run) Event() *events.Run {
	run := &events.Run{Company: r.Company}
	for _, route := range r.Routes {
		run.Routes = append(run.Routes, route.Route)
	}
	return run
}

// RunRoute is one train's route. Its revenue is its counted stops, plus the
// bonus, less the customs.
type RunRoute struct {
	events.Route
	Stops []RunStop `json:"stops"`
	// Cities counts off-board areas too.
	Cities       int `json:"cities"`
	Towns        int `json:"towns"`
	GaugeChanges int `json:"gauge_changes,omitzero"`
	// Length is what the route uses of the train's Reach, which is nil if endless.
	Length  int          `json:"length"`
	Reach   *int         `json:"reach"`
	Bonus   events.Money `json:"bonus,omitzero"`
	Customs events.Money `json:"customs,omitzero"`
}

// RunStop is a stop on a route.
type RunStop struct {
	Hex events.Hex `json:"hex"`
	// Stop is its number on the hex.
	Stop    int          `json:"stop"`
	Name    string       `json:"name,omitzero"`
	Kind    string       `json:"kind"`
	Value   events.Money `json:"value"`
	Counted bool         `json:"counted"`
	// Gauge is that of the track from the stop before, unless it is standard.
	Gauge string `json:"gauge,omitzero"`
}

// Sketch is a route as a person or another program gives it: by its Legs, by its
// Stops in order, or by the set of all hexes that it runs Over. Its Train may be
// left empty.
type Sketch = Wish

// Wish is the released name of Sketch. It holds the definition, because apidiff
// does not follow an alias into the signatures of other packages.
type Wish struct {
	Train events.Train
	Legs  [][]events.Hex
	Stops []events.Hex
	Over  []events.Hex
	// Earns, if set, chooses among the routes that fit.
	Earns events.Money
}

// PastRun sets a run of a game against the best that was possible.
type PastRun struct {
	Seq     events.Seq     `json:"seq"`
	Source  events.Source  `json:"source,omitzero"`
	Company events.Company `json:"company"`
	Ran     events.Money   `json:"ran"`
	Best    events.Money   `json:"best"`
	Exact   bool           `json:"exact"`
}

// HexOptions is a hex, and the tiles that could go on it.
type HexOptions struct {
	Hex
	Lays []LayOption `json:"lays"`
}

// LayOption is a tile or a tunnel that fits a hex, as it would lie.
type LayOption struct {
	Face
	Exits []Exit `json:"exits"`
	// Result is the hex afterwards, with its tokens and tunnels.
	Result Face `json:"-"`
	// Cost is for the company that may lay it now, or else the usual one.
	Cost events.Money `json:"cost"`
	// Move lays it. It is empty if nobody may do that now.
	Move string `json:"move,omitzero"`
}
