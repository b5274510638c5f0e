package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{Name: "loan", Summary: "take a loan for the company", Examples: []string{"loan"}},
	func(t *railInput) (events.Event, error) { return &events.Loan{Company: t.status.Operating}, nil })
