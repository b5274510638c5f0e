package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "issue", Syntax: "[N|N%|all]",
	Summary:  "sell shares from the company's treasury",
	Examples: []string{"issue 2"},
}, func(t *railInput) (events.Event, error) {
	c := t.company(t.status.Operating)
	part, err := t.part(t.args, c.Share, c.Unsold[events.Treasury])
	return &events.Issue{Company: c.ID, Percent: part}, err
})

var _ = declareRail(words.Usage{
	Name:     "redeem",
	Summary:  "buy one of the company's shares from the pool",
	Examples: []string{"redeem"},
}, func(t *railInput) (events.Event, error) {
	return &events.Redeem{Company: t.status.Operating, Percent: t.rail.OnOffer(t.status.Operating, events.Pool)}, nil
})
