package commands

import "scrip/events"

func init() {
	registerMove(move{usage: usage{
		name: "call-time", group: recording,
		summary:  "end a game whose time limit has run out",
		about:    "Any player may call time. The game is scored as it stands.",
		examples: []string{"call-time --as Bob"},
	}, parse: always[events.CallTime]})
}
