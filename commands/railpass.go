package commands

import (
	"scrip/events"
)

func init() {
	railMove(usage{name: "pass", summary: "pass your turn, or the step that is waiting", examples: []string{"pass"}}, parsePass)
	registerMove(move{usage: usage{
		name: "done", group: railMoves,
		summary:  "pass what is left of the turn",
		about:    "It stops at a step that needs a choice, such as the run or a compulsory train.",
		examples: []string{"done"},
	}, parse: always[events.Done]})
}

func parsePass(t *railTyped) (events.Event, error) {
	waiting := t.rail.Waiting()
	if waiting.Private != "" {
		return &events.Pass{Private: waiting.Private}, nil
	}
	return &events.Pass{Company: waiting.Company}, nil
}
