package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "assign", Syntax: "PRIVATE [to] COMPANY",
	Summary:  "give a company the benefit of your private",
	Examples: []string{"assign P5 BCR"},
}, func(t *railInput) (events.Event, error) {
	t.keyword("to")
	if err := t.Counted(t.args, 2, 2); err != nil {
		return nil, err
	}
	private, err := t.private(t.args[0])
	if err != nil {
		return nil, err
	}
	company, err := CompanyNamed(t.game, t.args[1])
	return &events.Assign{Private: private, Company: company}, err
})
