package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "use", Syntax: "PRIVATE",
	Summary:  "use a private's power",
	Examples: []string{"use SMS"},
}, func(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	id, err := t.private(t.args[0])
	return &events.Use{Company: t.status.Operating, Private: id}, err
})
