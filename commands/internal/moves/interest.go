package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{Name: "interest", Summary: "pay interest that has not been collected", Examples: []string{"interest"}},
	func(t *railInput) (events.Event, error) { return &events.Interest{Company: t.status.Operating}, nil })
