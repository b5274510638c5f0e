package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "bid", Syntax: "PRIVATE [PRICE]",
	Summary:  "bid in the auction, or buy the lot that is on sale",
	About:    "Without a PRICE it is the least that would do.",
	Examples: []string{"bid CS 45", "bid SV"},
}, parseBid)

func parseBid(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	id, err := t.private(t.args[0])
	if err != nil {
		return nil, err
	}
	if price, given, err := t.price(1); given {
		return &events.Bid{Private: id, Price: price}, err
	}
	if least := legal(t, func(e *events.Bid) bool { return e.Private == id }); len(least) > 0 {
		return least[0], nil
	}
	return &events.Bid{Private: id, Price: t.lotPrice(id)}, nil
}

func (t *railInput) lotPrice(id events.Private) events.Money {
	for _, p := range t.status.Privates {
		if p.ID == id && p.Lot != nil {
			return p.Lot.Price
		}
	}
	return 0
}
