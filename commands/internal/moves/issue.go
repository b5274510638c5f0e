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
	Name: "redeem", Syntax: "[N|N%|all]",
	Summary:  "buy the company's own shares from the pool",
	About:    "Alone it takes one certificate. Some titles allow no more in a turn.",
	Examples: []string{"redeem", "redeem 2"},
}, func(t *railInput) (events.Event, error) {
	c := t.company(t.status.Operating)
	if len(t.args) == 0 {
		return &events.Redeem{Company: c.ID, Percent: t.rail.OnOffer(c.ID, events.Pool)}, nil
	}
	part, err := t.part(t.args, c.Share, c.Unsold[events.Pool])
	return &events.Redeem{Company: c.ID, Percent: part}, err
})
