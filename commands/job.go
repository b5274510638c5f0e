package commands

import (
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/view"
)

func init() {
	registerMove(move{usage: usage{
		name: "job", group: marketMoves, args: "NAME",
		summary: "pick a job, or change jobs",
		about: `Every throw, by anyone, pays the workers whose job lists its total. A worker may
change jobs before any throw, also out of turn.`,
		examples: []string{"job doctor", "job diver --as Bob"},
	}, parse: parseJob})
	registerMove(move{usage: usage{
		name: "enter", group: marketMoves, args: "SQUARE",
		summary:  "give up your job and stand on a START square",
		about:    `You then throw in the same turn. "scrip board" shows the squares.`,
		examples: []string{"enter 6"},
	}, parse: func(t *typed) (events.Event, error) {
		if err := t.counted(t.args, 1, 1); err != nil {
			return nil, err
		}
		square, err := number[events.Square]("the number of a square", t.args[0])
		return &events.Enter{Square: square}, err
	}})
	registerMove(move{usage: usage{
		name: "broke", group: marketMoves,
		summary:  "give all you have to the bank, and go back to work",
		about:    "Allowed before your throw, or while you owe a fee. Your next move is job.",
		examples: []string{"broke"},
	}, parse: always[events.Broke]})
}

func parseJob(t *typed) (events.Event, error) {
	if err := t.counted(t.args, 1, many); err != nil {
		return nil, err
	}
	job, err := jobNamed(t.game, strings.Join(t.args, " "))
	awaited := slices.ContainsFunc(t.game.Moves(), func(m view.Move) bool {
		_, back := m.Event.(*events.BackToWork)
		return back && t.game.Header().Players[m.By] == t.mover()
	})
	if awaited {
		return &events.BackToWork{Job: job}, err
	}
	return &events.Job{Job: job}, err
}
