package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "tunnel", Syntax: "HEX PIECE [ROTATION] [with PRIVATE]",
	Summary:  "build a tunnel, on top of the turn's tile",
	About:    `The pieces are 467 (straight), 468 (gentle) and 469 (sharp). "hex F12" lists those that fit.`,
	Examples: []string{"tunnel F12 468 1"},
}, func(t *railInput) (events.Event, error) {
	power, err := t.power()
	if err != nil {
		return nil, err
	}
	e := &events.Tunnel{Company: t.status.Operating, Private: power}
	e.Hex, e.Tile, e.Rotation, err = t.piece()
	return e, err
})
