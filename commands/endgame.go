package commands

import "scrip/events"

func init() {
	registerMove(move{usage: usage{
		name: "end-game", group: agreeing,
		summary:  "stop the game, and score it as it stands",
		about:    "In a postal game this is a proposal that all the others must accept.",
		examples: []string{"end-game"},
	}, parse: always[events.EndGame]})
}
