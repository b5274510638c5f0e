package commands

import "scrip/events"

func init() {
	registerMove(move{usage: usage{
		name: "call-time", group: recording,
		summary:  "end a game whose time limit has run out",
		about:    "The game is scored as it stands. In a rail title, the player whom the game waits for cannot call time.",
		examples: []string{"call-time --as Bob"},
	}, parse: always[events.CallTime]})
}
