package commands

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

func init() {
	registerMove(move{usage: usage{
		name: "meeting", group: marketMoves, args: "yes|no",
		summary: "go into a stockholders' meeting, or pass it by",
		about: `You are asked when you pass the entrance of a stock that you hold. Each landing
inside multiplies your shares of that stock.`,
		examples: []string{"meeting yes"},
	}, parse: func(t *typed) (events.Event, error) {
		if err := t.counted(t.args, 1, 1); err != nil {
			return nil, err
		}
		answer, err := words.Match("answer", t.args[0], []events.Answer{events.Yes, events.No})
		return &events.Meeting{Attend: answer == events.Yes}, err
	}})
}
