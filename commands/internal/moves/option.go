package moves

import (
	"cmp"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "option", Syntax: "COMPANY [ipo|pool]",
	Summary:  "take a 20% certificate for the price of 10%",
	About:    "Until you pay the other half with exercise, or sell it with sell-option, you may buy nothing else.",
	Examples: []string{"option SB", "option SB pool"},
}, func(t *railInput) (events.Event, error) {
	t.keyword("from")
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	id, err := CompanyNamed(t.game, t.args[0])
	from, notPlace := t.source(id)
	return &events.Option{Company: id, From: from}, cmp.Or(err, notPlace)
})

var _ = declareRail(words.Usage{Name: "exercise", Summary: "pay the other half of your option", Examples: []string{"exercise"}},
	func(t *railInput) (events.Event, error) { return &events.Exercise{Company: t.optioned()}, nil })

var _ = declareRail(words.Usage{Name: "sell-option", Summary: "sell your optioned certificate to the pool", Examples: []string{"sell-option"}},
	func(t *railInput) (events.Event, error) { return &events.SellOption{Company: t.optioned()}, nil })

// optioned is the company on which the mover has an open option, or "".
func (t *railInput) optioned() events.Company {
	for _, p := range t.status.Players {
		if p.Name == t.mover() {
			return p.Option
		}
	}
	return ""
}
