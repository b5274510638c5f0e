package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "marker", Syntax: "[HEX]",
	Summary:  "place a private's bonus marker",
	Examples: []string{"marker L14"},
}, parseMarker)

func parseMarker(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 0, 1); err != nil {
		return nil, err
	}
	marker := &events.Marker{Company: t.status.Operating, Private: t.rail.Names().Marker}
	if len(t.args) == 1 {
		var err error
		marker.Hex, err = HexNamed(t.rail, t.args[0])
		return marker, err
	}
	switch found := legal(t, func(*events.Marker) bool { return true }); len(found) {
	case 0:
		return marker, nil
	case 1:
		return found[0], nil
	}
	return nil, words.Errorf("Name the hex for the marker.").Try("moves marker")
}
