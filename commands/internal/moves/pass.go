package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{Name: "pass", Summary: "pass your turn, or the step that is waiting", Examples: []string{"pass"}}, parsePass)

var _ = declare(Move{Usage: words.Usage{
	Name: "done", Group: words.RailMoves,
	Summary:  "pass what is left of the turn",
	About:    "It stops at a step that needs a choice, such as the run or a compulsory train.",
	Examples: []string{"done"},
}, parse: always[events.Done]})

func parsePass(t *railInput) (events.Event, error) {
	waiting := t.rail.Waiting()
	if waiting.Private != "" {
		return &events.Pass{Private: waiting.Private}, nil
	}
	return &events.Pass{Company: waiting.Company}, nil
}
