package view

import "scrip/events"

// RoundStart is where a round begins in a log.
type RoundStart struct {
	// Name is "auction", "SR4" or "OR4.2" or, in Stock Market, "R12".
	Name string `json:"name"`
	// Line is the first after which the round is under way.
	Line events.Seq `json:"line"`
}

// WorthParts splits a player's worth. Other is what a title adds, such as a minor
// company, and Debts is what it takes off.
type WorthParts struct {
	Cash     events.Money `json:"cash"`
	Shares   events.Money `json:"shares"`
	Privates events.Money `json:"privates"`
	Other    events.Money `json:"other,omitzero"`
	Debts    events.Money `json:"debts"`
}
