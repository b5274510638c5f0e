package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "call-time", Group: words.Recording,
	Summary:  "end a game whose time limit has run out",
	About:    "The game is scored as it stands. In a rail title, the player whom the game waits for cannot call time.",
	Examples: []string{"call-time --as Bob"},
}, parse: always[events.CallTime]})
