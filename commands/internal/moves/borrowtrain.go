package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{Name: "borrow-train", Summary: "borrow a train from the bank for this turn", Examples: []string{"borrow-train"}},
	func(t *railInput) (events.Event, error) { return &events.BorrowTrain{Company: t.status.Operating}, nil })
