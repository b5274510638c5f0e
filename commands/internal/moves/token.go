package moves

import (
	"cmp"
	"slices"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

var _ = declareRail(words.Usage{
	Name: "token", Syntax: "HEX [CITY] [with PRIVATE]",
	Summary:  "place a token, or choose a home",
	About:    "CITY numbers the stops of a hex from 0, and is needed only where there is a choice.",
	Examples: []string{"token H10", "token E11 1"},
}, parseToken)

func parseToken(t *railInput) (events.Event, error) {
	power, err := t.power()
	if err := cmp.Or(err, t.Counted(t.args, 1, 2)); err != nil {
		return nil, err
	}
	hex, err := HexNamed(t.rail, t.args[0])
	if err != nil {
		return nil, err
	}
	waiting := t.rail.Waiting()
	token := &events.Token{Private: waiting.Private, Hex: hex}
	if token.Private == "" {
		token.Company, token.Private = cmp.Or(waiting.Company, t.status.Operating), power
	}
	if len(t.args) == 2 {
		token.City, err = words.Number[int]("a city's number", t.args[1])
		return token, err
	}
	token.City = max(0, slices.IndexFunc(t.rail.OnHex(hex).Stops, func(s view.Stop) bool { return s.Kind == "city" }))
	switch found := legal(t, func(e *events.Token) bool { return e.Hex == hex && e.Private == token.Private }); len(found) {
	case 0:
		return token, nil
	case 1:
		return found[0], nil
	}
	return nil, words.Errorf("%s has several cities that would do: add the number of one.", hex).Try("hex " + string(hex))
}
