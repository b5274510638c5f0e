package view

import "scrip/events"

// Cell is a place on a stock chart: its row and column, from 0 at the top left.
type Cell [2]int

// Chart is a stock chart with its markers.
type Chart struct {
	// Hexagonal charts start each lower row half a cell further left.
	Hexagonal bool        `json:"hexagonal"`
	Cells     []ChartCell `json:"cells"`
}

// ChartCell is one cell of a Chart.
type ChartCell struct {
	Cell  Cell         `json:"cell"`
	Price events.Money `json:"price"`
	Par   bool         `json:"par,omitzero"`
	// Zones are the title's names for the zones that the cell lies in.
	Zones []string `json:"zones,omitempty"`
	// Bonus is added to the revenue of a company on the cell.
	Bonus events.Money `json:"bonus,omitzero"`
	// Markers are the companies on the cell, the top of the stack first.
	Markers []events.Company `json:"markers,omitempty"`
}
