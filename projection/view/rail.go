package view

import "scrip/events"

// Rail is what the rail titles add to a Status.
type Rail struct {
	Bank events.Money `json:"bank"`
}

// RailPlayer is what the rail titles add to a Player.
type RailPlayer struct {
	Privates []events.Private `json:"privates"`
}
