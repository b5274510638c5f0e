package moves

import (
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "buy-right", Syntax: "bridge|tunnel",
	Summary:  "buy the right to a bonus",
	Examples: []string{"buy-right bridge"},
}, func(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	return &events.BuyRight{Company: t.status.Operating, Right: strings.ToLower(t.args[0])}, nil
})
