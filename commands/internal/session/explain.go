package session

import (
	"cmp"
	"fmt"
	"strings"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Explanation is a line as explain --json shows it.
type Explanation struct {
	HistoryLine
	// Key is the fingerprint of the key that holds the author's seat.
	Key   string            `json:"key,omitzero"`
	Rule  string            `json:"rule"`
	Fate  projection.Fate   `json:"fate,omitzero"`
	Throw *projection.Throw `json:"throw,omitzero"`
	// Reasons account for each payment, and each change of price, president or phase.
	Reasons []view.Cause `json:"reasons"`
	Changes []Change     `json:"changes"`
	// Before is nil for line 1.
	Before *view.Status `json:"before"`
	After  view.Status  `json:"after"`
	Line   *events.Line `json:"line"`
}

// reasons lists what happened with the reason for each, in order. A payment that has
// no arithmetic is accounted for by the sentence that names its amount, or else by its purpose.
func reasons(game *projection.Log, happenings []view.Happening) (all []view.Cause) {
	latest := ""
	for _, h := range happenings {
		latest = cmp.Or(h.Text, latest)
		switch t := h.Transfer; {
		case h.Cause != nil:
			all = append(all, *h.Cause)
		case t != nil && t.Amount != 0:
			amount, why := game.Currency().Format(t.Amount), t.Reason
			if strings.Contains(latest, amount) {
				why = strings.TrimSuffix(latest, ".")
			}
			all = append(all, view.Cause{Change: fmt.Sprintf("%s from %s to %s", amount, t.From, t.To), Why: cmp.Or(t.Why, why)})
		case t != nil && t.Why != "":
			all = append(all, view.Cause{Change: fmt.Sprintf("%d %s from %s to %s", t.Shares, t.Stock, t.From, t.To), Why: t.Why})
		}
	}
	return all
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
	e.Narration, e.Reasons = Narrate(then), reasons(after, then.Happenings)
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
