package commands

import "scrip/events"

func init() {
	registerMove(move{usage: usage{
		name: "sell", group: marketMoves, args: "STOCK N|all",
		summary: "sell shares to the bank",
		about: `Before your throw, shares fetch the current price. After it, to pay a fee or
fund a purchase, they fetch only the stock's lowest price.`,
		examples: []string{"sell alcoa 2", "sell alcoa all"},
	}, parse: func(t *typed) (events.Event, error) {
		stock, shares, err := parseTrade(t, "all")
		return &events.Sell{Stock: stock, Shares: shares}, err
	}})
	registerMove(move{usage: usage{
		name: "pay", group: marketMoves,
		summary:  "pay a fee, once you have sold enough",
		about:    "A fee that your cash covers is taken without asking.",
		examples: []string{"pay"},
	}, parse: always[events.Pay]})
}
