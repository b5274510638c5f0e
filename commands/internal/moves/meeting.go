package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "meeting", Group: words.MarketMoves, Syntax: "yes|no",
	Summary: "go into a stockholders' meeting, or pass it by",
	About: `You are asked when you pass the entrance of a stock that you hold. Each landing
inside multiplies your shares of that stock.`,
	Examples: []string{"meeting yes"},
}, parse: func(t *input) (events.Event, error) {
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	answer, err := words.Match("answer", t.args[0], []events.Answer{events.Yes, events.No})
	return &events.Meeting{Attend: answer == events.Yes}, err
}})
