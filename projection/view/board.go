package view

import "scrip/events"

// Board is a rail game's map as it stands.
type Board struct {
	// Flat hexes have a side on top, and edge 0 to the south. The others have a
	// point on top, and edge 0 to the south-west. Edges run clockwise.
	Flat  bool  `json:"flat"`
	Hexes []Hex `json:"hexes"`
}

// Hex is one hex with all that lies on it.
type Hex struct {
	ID   events.Hex `json:"id"`
	Name string     `json:"name,omitzero"`
	// Map is empty for the main map.
	Map string `json:"map,omitzero"`
	// A hex of side 1 has its centre at (1.5 X, 0.866 Y) on a flat board and at
	// (0.866 X, 1.5 Y) on the other kind, with Y growing downwards.
	X int `json:"x"`
	Y int `json:"y"`
	Face
	// Cost is the printed cost of building here.
	Cost    events.Money `json:"cost,omitzero"`
	Terrain []string     `json:"terrain,omitempty"`
	Alpine  bool         `json:"alpine,omitzero"`
	Customs events.Money `json:"customs,omitzero"`
	// Neighbours are by edge, and empty off the map.
	Neighbours [6]events.Hex `json:"neighbours"`
	// Compass names the direction of each edge.
	Compass [6]string `json:"-"`
	// Stubs are the edges to which whatever is built here has to lead.
	Stubs        []int `json:"stubs,omitempty"`
	Impassable   []int `json:"impassable,omitempty"`
	GaugeChanges []int `json:"gauge_changes,omitempty"`
	// Reserved are the companies for which the whole hex is kept.
	Reserved []events.Company `json:"reserved,omitempty"`
	// NextCost is what the next tile here costs, before any discount.
	NextCost events.Money `json:"next_cost,omitzero"`
	// BlockedBy is the private that keeps tiles off the hex.
	BlockedBy events.Private `json:"blocked_by,omitzero"`
	// ClosedBy names anything else that keeps tiles off it for now, such as "earthquake".
	ClosedBy string  `json:"closed_by,omitzero"`
	Bonuses  []Bonus `json:"bonuses,omitempty"`
	// DestinationOf lists the companies that gain once their track gets here.
	DestinationOf []events.Company `json:"destination_of,omitempty"`
}

// Bonus is what a marker adds to a hex's stop for one company.
type Bonus struct {
	Company events.Company `json:"company"`
	Amount  events.Money   `json:"amount"`
}

// Face is a tile as it lies, or what is printed on a hex.
type Face struct {
	// Tile is empty for a printed hex.
	Tile     events.Tile     `json:"tile,omitzero"`
	Rotation events.Rotation `json:"rotation"`
	// Colour is white (empty land), yellow, green, brown, gray, red or blue.
	Colour string    `json:"colour"`
	Label  string    `json:"label,omitzero"`
	Stops  []Stop    `json:"stops,omitempty"`
	Track  []Segment `json:"track,omitempty"`
	// Linked says that track also joins its first two stops.
	Linked bool `json:"linked,omitzero"`
}

// Stop is a city, a town or an off-board area. Its number is its place in the list.
type Stop struct {
	// Kind is city, town or offboard.
	Kind string `json:"kind"`
	// Value is for the present phase. Values lists each change, if it has any.
	Value    events.Money `json:"value"`
	Values   []PhaseValue `json:"values,omitempty"`
	Diesel   events.Money `json:"diesel,omitzero"`
	Terminal bool         `json:"terminal,omitzero"`
	Port     bool         `json:"port,omitzero"`
	Slots    []Slot       `json:"slots,omitempty"`
	// Beside are stations that lie beside a full city.
	Beside []events.Company `json:"beside,omitempty"`
}

// PhaseValue is a stop's value from a phase on.
type PhaseValue struct {
	Phase string       `json:"phase"`
	Value events.Money `json:"value"`
}

// Slot is a space for a token. With no Company it is free.
type Slot struct {
	Company events.Company `json:"company,omitzero"`
	// Reserved says that it is only kept for the company.
	Reserved bool `json:"reserved,omitzero"`
}

// Segment is a piece of track from an Edge To another edge or, if ToStop, to a stop.
type Segment struct {
	Edge   int  `json:"edge"`
	To     int  `json:"to"`
	ToStop bool `json:"to_stop,omitzero"`
	// Gauge is standard, narrow, dual or express.
	Gauge  string `json:"gauge"`
	Tunnel bool   `json:"tunnel,omitzero"`
}

// Exit is an edge that has track, and where it leads.
type Exit struct {
	Edge int `json:"edge"`
	// Direction is a point of the compass, such as "NE".
	Direction string     `json:"direction"`
	To        events.Hex `json:"to"`
}

// TileSupply is a type of tile at rotation 0, and how many of it are left.
type TileSupply struct {
	Face
	Left  int `json:"left"`
	Count int `json:"count"`
}
