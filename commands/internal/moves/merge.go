package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "merge", Syntax: "[LOCAL]",
	Summary:  "propose a merger of two locals, or agree to one",
	About:    "The other owner answers with merge or pass. LOCAL may be left out if only one would do.",
	Examples: []string{"merge 5", "merge"},
}, parseMerge)

var _ = declareRail(words.Usage{
	Name: "form", Syntax: "LETTER",
	Summary:  "choose the local public that a merger makes",
	Examples: []string{"form B"},
}, func(t *railInput) (events.Event, error) {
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
