package moves

import (
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "buy-right", Syntax: "RIGHT",
	Summary:  "buy a right, such as a bonus or a licence",
	About:    "RIGHT is bridge or tunnel in 1856, and electric in 1849.",
	Examples: []string{"buy-right bridge"},
}, func(t *railInput) (events.Event, error) {
	if len(t.args) == 0 {
		if found := legal(t, func(*events.BuyRight) bool { return true }); len(found) == 1 {
			return found[0], nil
		}
	}
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	return &events.BuyRight{Company: t.status.Operating, Right: strings.ToLower(t.args[0])}, nil
})
