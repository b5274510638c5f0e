package game

import (
	"time"

	"scrip/events"
	"scrip/projection/view"
)

// NearTarget says how far the leader is from the worth that wins.
func NearTarget(currency events.Currency, target, best events.Money) view.Fact {
	return view.Fact{Name: "target", Value: currency.Sprintf("%v wins, and the leader lacks %v", target, max(0, target-best))}
}

// NearDeadline says how much of a time limit was left at the last move. The
// deadline is zero until the clock has started.
func NearDeadline(limit time.Duration, deadline, now time.Time) view.Fact {
	if deadline.IsZero() {
		return view.Fact{Name: "time", Value: "the clock has not started, and will run for " + limit.String()}
	}
	left := max(0, deadline.Sub(now)).Round(time.Minute)
	return view.Fact{Name: "time", Value: "it runs out at " + deadline.UTC().Format(time.RFC3339) + ", " + left.String() + " after the last move"}
}
