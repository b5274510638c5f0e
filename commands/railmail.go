package commands

import (
	"strings"

	"scrip/events"
)

func init() {
	railMove(usage{
		name: "buy-mail", args: "small|large",
		summary:  "buy a mail contract (1854)",
		examples: []string{"buy-mail large"},
	}, func(t *railTyped) (events.Event, error) {
		if err := t.counted(t.args, 1, 1); err != nil {
			return nil, err
		}
		return &events.BuyMail{Company: t.status.Operating, Contract: strings.ToLower(t.args[0])}, nil
	})
}
