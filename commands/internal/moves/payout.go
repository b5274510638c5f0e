package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{Name: "payout", Summary: "pay the revenue to the shareholders", Examples: []string{"payout"}},
	func(t *railInput) (events.Event, error) { return &events.Payout{Company: t.status.Operating}, nil })

var _ = declareRail(words.Usage{Name: "withhold", Summary: "keep the revenue in the treasury", Examples: []string{"withhold"}},
	func(t *railInput) (events.Event, error) { return &events.Withhold{Company: t.status.Operating}, nil })

var _ = declareRail(words.Usage{Name: "half", Summary: "pay out half the revenue, and keep the rest", Examples: []string{"half"}},
	func(t *railInput) (events.Event, error) { return &events.PayHalf{Company: t.status.Operating}, nil })
