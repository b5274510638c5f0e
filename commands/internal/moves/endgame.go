package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "end-game", Group: words.Agreeing,
	Summary:  "stop the game, and score it as it stands",
	About:    "In a postal game this is a proposal that all the others must accept.",
	Examples: []string{"end-game"},
}, parse: always[events.EndGame]})
