package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "reduce", Syntax: "PRIVATE",
	Summary:  "lower the price of a private",
	Examples: []string{"reduce P3"},
}, func(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	id, err := t.private(t.args[0])
	return &events.Reduce{Private: id}, err
})
