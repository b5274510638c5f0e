package projection

import (
	"errors"
	"fmt"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/refusal"
)

// Divergence is the first line at which another ruling changes a game.
type Divergence struct {
	Line *events.Line `json:"line"`
	// What says what would be different.
	What string `json:"what"`
	// Refusal is set if the line would not be allowed at all.
	Refusal *refusal.Error `json:"refusal,omitzero"`
}

// Under replays the game as if line 1 had been changed, and is nil if nothing
// would differ. Of changed it uses Rules, Components and Start.
func (l *Log) Under(changed *events.Header) (*Divergence, error) {
	header := *l.header
	header.Rules, header.Components, header.Start = changed.Rules, changed.Components, changed.Start
	other, err := setUp(&header)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errSetUp, err)
	}
	other.auditing = true
	played := l.checkpoints[0].clone()
	for i, r := range l.records {
		if i > 0 {
			if d := stepBoth(played, other, r); d != nil {
				return d, nil
			}
		}
		if what := difference(played, other); what != "" {
			return &Divergence{Line: r.line, What: what}, nil
		}
	}
	return nil, nil
}

// stepBoth plays a line under both rulings, and reports if only one allows it.
func stepBoth(played, other *Position, r *record) *Divergence {
	was, would := *r, *r
	was.lapsed, would.lapsed = "", ""
	_ = played.step(&was) // it has been taken once
	if err := other.step(&would); err != nil {
		refused, _ := errors.AsType[*refusal.Error](err)
		return &Divergence{Line: r.line, What: "It would be refused: " + err.Error(), Refusal: refused}
	}
	if was.state() != would.state() {
		return &Divergence{Line: r.line, What: fmt.Sprintf("It would be %s, and was %s.", would.state(), was.state())}
	}
	return nil
}

// difference says how the other position differs from the one played, or is empty.
func difference(played, other *Position) string {
	switch was, would := played.Next(), other.Next(); {
	case played.game.Books().Digest() != other.game.Books().Digest():
		return booksDifference(played.game.Books(), other.game.Books())
	case was == would:
		return ""
	case would == events.NoSeat:
		return "The game would end here: " + other.Status().Ending
	case was == events.NoSeat:
		return "The game would not end here."
	default:
		return fmt.Sprintf("%s would be next, and not %s.", other.header.Players[would], played.header.Players[was])
	}
}

func booksDifference(was, would *books.Books) string {
	// The bank comes last, since a player's balance tells more.
	for a := books.Account(min(len(was.Accounts()), len(would.Accounts())) - 1); a >= books.Bank; a-- {
		name := was.Accounts()[a]
		if was.Cash(a) != would.Cash(a) {
			return was.Currency().Sprintf("%s would have %v, and not %v.", name, would.Cash(a), was.Cash(a))
		}
		for s := range books.Stock(min(len(was.Stocks()), len(would.Stocks()))) {
			if was.Held(a, s) != would.Held(a, s) {
				return fmt.Sprintf("%s would hold %d of %s, and not %d.", name, would.Held(a, s), was.Stocks()[s], was.Held(a, s))
			}
		}
	}
	return "The books would have other accounts or stocks."
}
