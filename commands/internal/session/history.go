package session

import (
	"fmt"
	"strings"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// HistoryLine is a line of the history, as --json shows it.
type HistoryLine struct {
	Narration
	// Round is the one in which the line was played. Only History sets it.
	Round    string           `json:"round,omitzero"`
	Time     time.Time        `json:"time"`
	Type     events.Type      `json:"type"`
	State    projection.State `json:"state"`
	UndoneBy events.Seq       `json:"undone_by,omitzero"`
	Why      string           `json:"why,omitzero"`
	Fate     projection.Fate  `json:"fate,omitzero"`
}

// HistoryLineOf describes a line, and what has become of it.
func HistoryLineOf(e projection.Entry) HistoryLine {
	return HistoryLine{Narrate(e), "", e.Line.Time, e.Line.Event.Type(), e.State, e.UndoneBy, e.Why, e.Fate}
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
	// Brief is Move as it is shown to a person, with any orders in the fewest words.
	Brief string `json:"-"`
}

// Narrate sorts what a line did into sentences and transfers.
func Narrate(entry projection.Entry) Narration {
	t := Narration{Seq: entry.Line.Seq, By: entry.Line.By, Move: entry.Line.Event.Words()}
	t.Brief = t.Move
	if roll, ok := entry.Line.Event.(*events.Roll); ok && roll.Orders != nil && entry.Position != nil {
		t.Brief = (&events.Roll{Outcome: roll.Outcome}).Words() + " " + roll.Orders.Brief(entry.Position.Stocks())
	}
	for _, h := range entry.Happenings {
		if h.Transfer != nil {
			t.Transfers = append(t.Transfers, *h.Transfer)
		} else if h.Text != "" {
			t.Happened = append(t.Happened, h.Text)
		}
	}
	return t
}
