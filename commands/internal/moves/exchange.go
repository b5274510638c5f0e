package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "exchange", Syntax: "PRIVATE [ipo|pool]",
	Summary:  "swap a private for a share, at any time",
	Examples: []string{"exchange MH", "exchange MH pool"},
}, parseExchange)

func parseExchange(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	id, err := t.private(t.args[0])
	if err != nil {
		return nil, err
	}
	t.madeBy(t.rail.UserOf(id))
	if len(t.args) == 1 {
		if found := legal(t, func(e *events.Exchange) bool { return e.Private == id }); len(found) > 0 {
			return found[0], nil
		}
	}
	from, err := t.source("", 1)
	return &events.Exchange{Private: id, From: from}, err
}
