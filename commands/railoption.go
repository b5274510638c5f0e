package commands

import (
	"cmp"

	"scrip/events"
)

func init() {
	railMove(usage{
		name: "option", args: "COMPANY [ipo|pool]",
		summary:  "take a 20% certificate for the price of 10% (1854)",
		about:    "Until you pay the other half with exercise, or sell it with sell-option, you may buy nothing else.",
		examples: []string{"option SB", "option SB pool"},
	}, func(t *railTyped) (events.Event, error) {
		t.keyword("from")
		if err := t.counted(t.args, 1, 2); err != nil {
			return nil, err
		}
		id, err := companyNamed(t.game, t.args[0])
		from, notPlace := t.source(id, 1)
		return &events.Option{Company: id, From: from}, cmp.Or(err, notPlace)
	})
	railMove(usage{name: "exercise", summary: "pay the other half of your option (1854)", examples: []string{"exercise"}},
		func(t *railTyped) (events.Event, error) { return &events.Exercise{Company: t.optioned()}, nil })
	railMove(usage{name: "sell-option", summary: "sell your optioned certificate to the pool (1854)", examples: []string{"sell-option"}},
		func(t *railTyped) (events.Event, error) { return &events.SellOption{Company: t.optioned()}, nil })
}

// optioned is the company on which the mover has an open option, or "".
func (t *railTyped) optioned() events.Company {
	for _, p := range t.status.Players {
		if p.Name == t.mover() {
			return p.Option
		}
	}
	return ""
}
