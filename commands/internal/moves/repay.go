package moves

import (
	"cmp"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{Name: "repay", Summary: "pay a loan of the company back", Examples: []string{"repay"}},
	func(t *railInput) (events.Event, error) {
		return &events.Repay{Company: cmp.Or(t.rail.Waiting().Company, t.status.Operating)}, nil
	})
