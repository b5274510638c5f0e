package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "swap", Syntax: "singles|double",
	Summary:  "choose what is given for a presidency",
	Examples: []string{"swap singles", "swap double"},
}, parseSwap)

func parseSwap(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	choice, err := words.Match("choice", t.args[0], []string{"singles", "double"})
	swap := &events.Swap{Double: choice == "double"}
	for _, asked := range legal(t, func(*events.Swap) bool { return true }) {
		swap.Company = asked.Company
	}
	return swap, err
}
