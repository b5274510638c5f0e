package variants

import "scrip/events"

// Measure says what a train's reach counts.
type Measure string

// The measures of a route.
const (
	// CountsStops counts every city, town and off-board area. It is the default.
	CountsStops Measure = ""
	// CountsCities counts cities, off-board areas and gauge changes; towns are free.
	CountsCities Measure = "cities"
	// CountsHexEdges counts edges crossed, double on a stretch with narrow track.
	CountsHexEdges Measure = "hex_edges"
	// CountsNarrowHexEdges counts edges crossed, double on a stretch with standard track.
	CountsNarrowHexEdges Measure = "narrow_hex_edges"
	// CountsEnds runs any distance from a station to one of its Termini, and earns those two.
	CountsEnds Measure = "ghan"
	// CountsGhan is CountsEnds, by the name of the train that has it.
	CountsGhan = CountsEnds
	// CountsBestStops runs any distance and earns its ends, a station and the best of the rest.
	CountsBestStops Measure = "best_stops"
)

// Termini lists the hexes to which a train must run, if it counts only its ends.
func (r *Rail) Termini(t *Train) []events.Hex {
	if t.Counts != CountsEnds {
		return nil
	}
	return r.GhanHexes
}

// Train is a type of train card, or another face of one.
type Train struct {
	ID    events.Train `toml:"id"`
	Price events.Money `toml:"price"`
	// Count and Reach may be Unlimited.
	Count  int     `toml:"count"`
	Reach  int     `toml:"reach"`
	Counts Measure `toml:"counts"`
	// Diesel trains earn a stop's diesel value.
	Diesel           bool `toml:"diesel"`
	FreeGaugeChanges int  `toml:"free_gauge_changes"`

	RustedBy events.Train `toml:"rusted_by"`
	// OnSaleFromPhase lets it be bought from then on, ahead of its turn.
	OnSaleFromPhase string `toml:"on_sale_from_phase"`
	// TradeIn maps a train handed in to the discount that it earns.
	TradeIn map[events.Train]events.Money `toml:"trade_in"`
	// Events are set off by the first one, such as "privates_close".
	Events []string `toml:"events"`
	// Faces are the card's other sides. They share its count, rusting and events.
	Faces []Train `toml:"faces"`

	// CountWithFiveCompanies replaces Count in a game of five companies. Zero: it does not.
	CountWithFiveCompanies int `toml:"count_with_five_companies"`
	// Stack is "" for the standard trains, "plus" or "renewed".
	Stack          string       `toml:"stack"`
	NotBeforePhase string       `toml:"not_before_phase"`
	OnSaleWith     events.Train `toml:"on_sale_with"`
	// ActsAs is the train that it stands for in starting phases and rusting.
	ActsAs   events.Train `toml:"acts_as"`
	MadeFrom events.Train `toml:"made_from"`
	// LastOneRemoved takes the bank's last card away before a stock round.
	LastOneRemoved bool `toml:"last_one_removed_before_stock_round"`
}
