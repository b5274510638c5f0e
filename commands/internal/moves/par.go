package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "par", Syntax: "COMPANY PRICE",
	Summary:  "start a company, and buy its president's certificate",
	Examples: []string{"par PRR 67"},
}, parsePar)

func parsePar(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 2, 2); err != nil {
		return nil, err
	}
	id, err := CompanyNamed(t.game, t.args[0])
	if err != nil {
		return nil, err
	}
	price, _, err := t.price(1)
	return &events.Par{Company: id, Price: price}, err
}
