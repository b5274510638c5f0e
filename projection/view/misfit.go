package view

import "scrip/events"

// Misfit is some tiles that cannot lie on a hex, for one reason.
type Misfit struct {
	Tiles []events.Tile `json:"tiles"`
	// Why states the rule, in words that can follow a colon.
	Why string `json:"why"`
	// Suits is set if their colour, label and stops are right for the hex.
	Suits bool `json:"-"`
}
