package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "enter", Group: words.MarketMoves, Syntax: "SQUARE",
	Summary:  "give up your job and stand on a START square",
	About:    `You then throw in the same turn. "scrip board" shows the squares.`,
	Examples: []string{"enter 6"},
}, parse: func(t *input) (events.Event, error) {
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	square, err := words.Number[events.Square]("the number of a square", t.args[0])
	return &events.Enter{Square: square}, err
}})
