package moves

import (
	"cmp"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "discard", Syntax: "TRAIN [COMPANY]",
	Summary:  "give up a train of a company that is over the limit",
	Examples: []string{"discard 3", "discard 3 NYC"},
}, parseDiscard)

func parseDiscard(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	train, err := t.train(t.args[0])
	e := &events.Discard{Company: cmp.Or(t.rail.Waiting().Company, t.status.Operating), Train: train}
	if err == nil && len(t.args) == 2 {
		e.Company, err = CompanyNamed(t.game, t.args[1])
		t.madeBy(t.rail.President(e.Company))
	}
	return e, err
}
