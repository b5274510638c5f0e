package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "buy-private", Syntax: "PRIVATE PRICE",
	Summary:  "buy a private from the player who owns it",
	About:    "In an operating round the company buys it. Where a title allows it in a stock round, you do.",
	Examples: []string{"buy-private CS 80"},
}, parseBuyPrivate)

func parseBuyPrivate(t *railInput) (events.Event, error) {
	if len(t.args) != 2 {
		return nil, words.Errorf("Name the private and the price that its owner agrees to.").Try("moves buy-private")
	}
	id, err := t.private(t.args[0])
	if err != nil {
		return nil, err
	}
	price, _, err := t.price(1)
	return &events.BuyPrivate{Company: t.status.Operating, Private: id, Price: price}, err
}
