package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "merge", Syntax: "[COMPANY]",
	Summary:  "merge with another company",
	About:    "COMPANY may be left out if only one would do. Where its owner has to agree, they answer with merge or pass.",
	Examples: []string{"merge 5", "merge"},
}, parseMerge)

var _ = declareRail(words.Usage{
	Name: "form", Syntax: "[COMPANY]",
	Summary:  "form the company that a merger makes",
	About:    "COMPANY may be left out if only one would do.",
	Examples: []string{"form B", "form PR"},
}, func(t *railInput) (events.Event, error) {
	if found := legal(t, func(*events.Form) bool { return true }); len(t.args) == 0 && len(found) == 1 {
		return found[0], nil
	}
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	id, err := CompanyNamed(t.game, t.args[0])
	return &events.Form{Company: id}, err
})

func parseMerge(t *railInput) (events.Event, error) {
	t.keyword("with")
	if len(t.args) == 0 {
		if found := legal(t, func(*events.Merge) bool { return true }); len(found) == 1 {
			return found[0], nil
		}
	}
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	other, err := CompanyNamed(t.game, t.args[0])
	return &events.Merge{Company: t.rail.Waiting().Company, With: other}, err
}
