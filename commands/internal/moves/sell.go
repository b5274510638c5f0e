package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "sell", Group: words.MarketMoves, Syntax: "STOCK N|all",
	Summary: "sell shares to the bank",
	About: `Before your throw, shares fetch the current price. After it, to pay a fee or
fund a purchase, they fetch only the stock's lowest price.`,
	Examples: []string{"sell alcoa 2", "sell alcoa all"},
}, parse: func(t *input) (events.Event, error) {
	stock, shares, err := parseTrade(t, "all")
	return &events.Sell{Stock: stock, Shares: shares}, err
}})
