package moves

import (
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "buy-mail", Syntax: "small|large",
	Summary:  "buy a mail contract",
	Examples: []string{"buy-mail large"},
}, func(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	return &events.BuyMail{Company: t.status.Operating, Contract: strings.ToLower(t.args[0])}, nil
})
