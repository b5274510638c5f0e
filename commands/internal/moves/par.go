package moves

import (
	"slices"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

var _ = declareRail(words.Usage{
	Name: "par", Syntax: "COMPANY PRICE",
	Summary:  "start a company, and buy its president's certificate",
	About:    "PRICE may be left out in a title that fixes each company's par.",
	Examples: []string{"par PRR 67"},
}, parsePar)

func parsePar(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	id, err := CompanyNamed(t.game, t.args[0])
	if err != nil {
		return nil, err
	}
	price, given, err := t.price(1)
	if c := t.company(id); !given && t.hasFixedPar(c) {
		price = c.Par
	} else if !given {
		return nil, t.Counted(t.args, 2, 2)
	}
	return &events.Par{Company: id, Price: price}, err
}

// hasFixedPar reports whether a company has its par before it is started.
func (t *railInput) hasFixedPar(c view.Company) bool {
	return c.Par != 0 && slices.ContainsFunc(t.status.Unstarted, func(unstarted view.Company) bool { return unstarted.ID == c.ID })
}
