package moves

import (
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "job", Group: words.MarketMoves, Syntax: "NAME",
	Summary: "pick a job, or change jobs",
	About: `Every throw, by anyone, pays the workers whose job lists its total. A worker may
change jobs before any throw, also out of turn.`,
	Examples: []string{"job doctor", "job diver --as Bob"},
}, parse: parseJob})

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

var _ = declare(Move{Usage: words.Usage{
	Name: "broke", Group: words.MarketMoves,
	Summary:  "give all you have to the bank, and go back to work",
	About:    "Allowed before your throw, or while you owe a fee. Your next move is job.",
	Examples: []string{"broke"},
}, parse: always[events.Broke]})

func parseJob(t *input) (events.Event, error) {
	if err := t.Counted(t.args, 1, words.Many); err != nil {
		return nil, err
	}
	job, err := JobNamed(t.game, strings.Join(t.args, " "))
	awaited := slices.ContainsFunc(t.game.Moves(), func(m view.Move) bool {
		_, back := m.Event.(*events.BackToWork)
		return back && t.game.Header().Players[m.By] == t.mover()
	})
	if awaited {
		return &events.BackToWork{Job: job}, err
	}
	return &events.Job{Job: job}, err
}
