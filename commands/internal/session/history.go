package session

import (
	"fmt"
	"iter"
	"strings"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// HistoryLine is a line of the history, as --json shows it.
type HistoryLine struct {
	Narration
	Time     time.Time        `json:"time"`
	Type     events.Type      `json:"type"`
	State    projection.State `json:"state"`
	UndoneBy events.Seq       `json:"undone_by,omitzero"`
	Why      string           `json:"why,omitzero"`
	Fate     projection.Fate  `json:"fate,omitzero"`
}

// HistoryLineOf describes a line, and what has become of it.
func HistoryLineOf(e projection.Entry) HistoryLine {
	return HistoryLine{Narrate(e), e.Line.Time, e.Line.Event.Type(), e.State, e.UndoneBy, e.Why, e.Fate}
}

// History yields the last n lines by a player, or by anybody for "".
func History(game *projection.Log, by events.Player, n int) iter.Seq[HistoryLine] {
	wanted := func(line *events.Line) bool { return by == "" || line.By == by }
	first := len(game.Lines())
	for ; first > 0 && n > 0; first-- {
		if wanted(game.Lines()[first-1]) {
			n--
		}
	}
	return func(yield func(HistoryLine) bool) {
		for e := range game.Walk() {
			if int(e.Line.Seq) > first && wanted(e.Line) && !yield(HistoryLineOf(e)) {
				return
			}
		}
	}
}

// Outcome says what the line did, or why it does not count.
func (l HistoryLine) Outcome() string {
	switch l.State {
	case projection.Undone:
		return fmt.Sprintf("(undone by line %d)", l.UndoneBy)
	case projection.Void:
		return fmt.Sprintf("(void: %s)", l.Why)
	}
	if l.Fate != "" {
		return fmt.Sprintf("(%s) %s", l.Fate, strings.Join(l.Happened, " "))
	}
	return strings.Join(l.Happened, " ")
}

// Narration is a line of the log with its consequences, as --json shows it.
type Narration struct {
	Seq       events.Seq      `json:"seq"`
	By        events.Player   `json:"by,omitzero"`
	Move      string          `json:"move"`
	Happened  []string        `json:"happened"`
	Transfers []view.Transfer `json:"transfers"`
}

// Narrate sorts what a line did into sentences and transfers.
func Narrate(entry projection.Entry) Narration {
	t := Narration{Seq: entry.Line.Seq, By: entry.Line.By, Move: entry.Line.Event.Words()}
	for _, h := range entry.Happenings {
		if h.Transfer != nil {
			t.Transfers = append(t.Transfers, *h.Transfer)
		} else if h.Text != "" {
			t.Happened = append(t.Happened, h.Text)
		}
	}
	return t
}
