package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "broke", Group: words.MarketMoves,
	Summary:  "give all you have to the bank, and go back to work",
	About:    "Allowed before your throw, or while you owe a fee. Your next move is job.",
	Examples: []string{"broke"},
}, parse: always[events.Broke]})
