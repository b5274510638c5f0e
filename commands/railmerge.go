package commands

import "scrip/events"

func init() {
	railMove(usage{
		name: "merge", args: "[LOCAL]",
		summary:  "propose a merger of two locals, or agree to one (1854)",
		about:    "The other owner answers with merge or pass. LOCAL may be left out if only one would do.",
		examples: []string{"merge 5", "merge"},
	}, parseMerge)
	railMove(usage{
		name: "form", args: "LETTER",
		summary:  "choose the local public that a merger makes (1854)",
		examples: []string{"form B"},
	}, func(t *railTyped) (events.Event, error) {
		if err := t.counted(t.args, 1, 1); err != nil {
			return nil, err
		}
		id, err := companyNamed(t.game, t.args[0])
		return &events.Form{Company: id}, err
	})
}

func parseMerge(t *railTyped) (events.Event, error) {
	t.keyword("with")
	if len(t.args) == 0 {
		if found := legal(t, func(*events.Merge) bool { return true }); len(found) == 1 {
			return found[0], nil
		}
	}
	if err := t.counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	other, err := companyNamed(t.game, t.args[0])
	return &events.Merge{Company: t.rail.Waiting().Company, With: other}, err
}
