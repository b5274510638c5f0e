package projection

import (
	"slices"
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/view"
)

// MovesAt is Moves for a line stamped at a later time, when a time limit may
// have run out that had not at the last line.
func (l *Log) MovesAt(at time.Time) []view.Move {
	moves := l.Moves()
	calls := func(m view.Move) bool { _, ok := m.Event.(*events.CallTime); return ok }
	if !at.After(l.clock) || l.halted() != nil || slices.ContainsFunc(moves, calls) {
		return moves
	}
	for i := range l.header.Players {
		act := game.Act{By: events.Seat(i), At: at, Event: &events.CallTime{}}
		if owesCut := l.cutDue() && act.By == l.Next(); !owesCut && l.game.Clone().Apply(act) == nil {
			moves = append(slices.Clip(moves), view.Move{By: act.By, Event: act.Event, About: "end the game: time has run out"})
		}
	}
	return moves
}
