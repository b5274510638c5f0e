package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "pay", Group: words.MarketMoves,
	Summary:  "pay a fee, once you have sold enough",
	About:    "A fee that your cash covers is taken without asking.",
	Examples: []string{"pay"},
}, parse: always[events.Pay]})
