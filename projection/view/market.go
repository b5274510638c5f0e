package view

import "scrip/events"

// Market is what Stock Market adds to a Status.
type Market struct {
	Indicator int                     `json:"indicator"`
	Prices    map[string]events.Money `json:"prices"`
}

// MarketPlayer is what Stock Market adds to a Player.
type MarketPlayer struct {
	// Job is nil for a player on the board.
	Job *string `json:"job"`
}
