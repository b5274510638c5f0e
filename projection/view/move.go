package view

import "scrip/events"

// Move is something that is legal now.
type Move struct {
	By events.Seat
	// Event is legal as it stands, but for a roll, whose outcome is left to
	// chance. Where Range is set, it holds one amount of that range.
	Event events.Event
	Range *Range
	// About explains the move in a few words, with its cost or proceeds.
	About string
	// Cost is what a tile costs.
	Cost events.Money
	// Side is set for a move that the game does not wait for, but allows meanwhile.
	Side bool
}

// Range is the amounts, prices or share counts that a move may name.
type Range struct {
	Min int64 `json:"min"`
	Max int64 `json:"max"`
	// Step is set if only every so many from Min will do.
	Step int64 `json:"step,omitzero"`
}
