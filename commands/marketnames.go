package commands

import (
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// stockNamed finds a stock of Stock Market by its id or its name.
func stockNamed(game *projection.Log, typed string) (events.Stock, error) {
	if id := strings.ToLower(typed); slices.Contains(game.Stocks(), id) {
		return events.Stock(id), nil
	}
	quote, err := words.MatchAmong("stock", typed, game.Status().Stocks,
		func(q view.Quote) []string { return []string{string(q.ID), q.Name} })
	return quote.ID, withHint(err, "prices")
}

// jobNamed finds a job by its id or its name.
func jobNamed(game *projection.Log, typed string) (events.JobID, error) {
	job, err := words.MatchAmong("job", typed, game.Status().Board.Jobs,
		func(j view.Job) []string { return []string{string(j.ID), j.Name} })
	return job.ID, withHint(err, "moves job")
}
