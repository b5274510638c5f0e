package commands

import (
	"scrip/events"
)

func init() {
	railMove(usage{
		name: "bid", args: "PRIVATE [PRICE]",
		summary:  "bid in the auction, or buy the lot that is on sale",
		about:    "Without a PRICE it is the least that would do.",
		examples: []string{"bid CS 45", "bid SV"},
	}, parseBid)
	railMove(usage{
		name: "reduce", args: "PRIVATE",
		summary:  "lower the price of a private by 5 (1848)",
		examples: []string{"reduce P3"},
	}, func(t *railTyped) (events.Event, error) {
		if err := t.counted(t.args, 1, 1); err != nil {
			return nil, err
		}
		id, err := t.private(t.args[0])
		return &events.Reduce{Private: id}, err
	})
}

func parseBid(t *railTyped) (events.Event, error) {
	if err := t.counted(t.args, 1, 2); err != nil {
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

func (t *railTyped) lotPrice(id events.Private) events.Money {
	for _, p := range t.status.Privates {
		if p.ID == id && p.Lot != nil {
			return p.Lot.Price
		}
	}
	return 0
}
