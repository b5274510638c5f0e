package session

import (
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Explanation is a line as explain --json shows it.
type Explanation struct {
	HistoryLine
	// Key is the fingerprint of the key that holds the author's seat.
	Key     string            `json:"key,omitzero"`
	Rule    string            `json:"rule"`
	Fate    projection.Fate   `json:"fate,omitzero"`
	Throw   *projection.Throw `json:"throw,omitzero"`
	Changes []Change          `json:"changes"`
	// Before is nil for line 1.
	Before *view.Status `json:"before"`
	After  view.Status  `json:"after"`
	Line   *events.Line `json:"line"`
}

func entryAt(game *projection.Log, n events.Seq) (entry projection.Entry) {
	for entry = range game.Walk() {
		if entry.Line.Seq == n {
			break
		}
	}
	return entry
}

// Explain gathers all that is known of one line.
func Explain(game *projection.Log, n events.Seq) (*Explanation, error) {
	after, err := game.At(n)
	if err != nil {
		return nil, err
	}
	then, since := entryAt(after, n), entryAt(game, n)
	e := &Explanation{HistoryLine: HistoryLineOf(since), Rule: after.RuleFor(then.Line.Event), Fate: since.Fate,
		Throw: then.Throw, After: after.Status(), Line: then.Line}
	e.Narration = Narrate(then)
	if n == 1 {
		e.Key = after.Signer(e.Line)
		return e, nil
	}
	before, err := game.At(n - 1)
	if err != nil {
		return nil, err
	}
	e.Key, e.Before = before.Signer(e.Line), new(before.Status())
	e.Changes, err = Changes(*e.Before, e.After)
	return e, err
}
