package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{Name: "bankrupt", Summary: "declare that a compulsory train cannot be paid for", Examples: []string{"bankrupt"}},
	func(t *railInput) (events.Event, error) { return &events.Bankrupt{Company: t.status.Operating}, nil })

var _ = declare(Move{Usage: words.Usage{
	Name: "borrow", Group: words.RailMoves, Summary: "play on with a loan, after going bankrupt", Examples: []string{"borrow"},
}, parse: always[events.Borrow]})

var _ = declare(Move{Usage: words.Usage{
	Name: "leave", Group: words.RailMoves, Summary: "leave the game, after going bankrupt", Examples: []string{"leave"},
}, parse: always[events.Leave]})
