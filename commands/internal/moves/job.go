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
