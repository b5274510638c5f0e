package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "remove-token", Syntax: "HEX [CITY]",
	Summary:  "take a token off the map",
	About:    "CITY numbers the stops of a hex from 0, and is needed only where there is a choice.",
	Examples: []string{"remove-token H15", "remove-token L15 1"},
}, parseRemoveToken)

func parseRemoveToken(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	hex, err := HexNamed(t.rail, t.args[0])
	if err != nil {
		return nil, err
	}
	removal := &events.RemoveToken{Company: t.rail.Waiting().Company, Hex: hex}
	if len(t.args) == 2 {
		removal.City, err = words.Number[int]("a city's number", t.args[1])
		return removal, err
	}
	switch found := legal(t, func(e *events.RemoveToken) bool { return e.Hex == hex }); len(found) {
	case 0:
		return removal, nil
	case 1:
		return found[0], nil
	}
	return nil, words.Errorf("%s has a token in several cities of %s: add the number of one.", removal.Company, hex).Try("moves")
}
