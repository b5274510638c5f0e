package commands

import "scrip/events"

func init() {
	railMove(usage{
		name: "tunnel", args: "HEX PIECE [ROTATION] [with PRIVATE]",
		summary:  "build a tunnel, on top of the turn's tile (1854)",
		about:    `The pieces are 467 (straight), 468 (gentle) and 469 (sharp). "hex F12" lists those that fit.`,
		examples: []string{"tunnel F12 468 1"},
	}, func(t *railTyped) (events.Event, error) {
		power, err := t.power()
		if err != nil {
			return nil, err
		}
		e := &events.Tunnel{Company: t.status.Operating, Private: power}
		e.Hex, e.Tile, e.Rotation, err = t.piece()
		return e, err
	})
}
