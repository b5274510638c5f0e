package projection

import (
	"slices"

	"scrip/events"
)

// Retell gives a game as it could be played again round one table: a header for
// Begin, and what to Play after it. A game that never crossed in the post is
// given line for line. Of any other it gives the notes and the play that stands,
// with each sealed throw as table dice.
func (l *Log) Retell() (*events.Header, []Submission) {
	header := *l.header
	if header.Postal {
		header.Postal, header.Key, header.Dice = false, "", events.Table
	}
	verbatim := !l.header.Postal && len(l.proposals) == 0 &&
		!slices.ContainsFunc(l.records, func(r *record) bool { return r.state() == Void || r.unseen != 0 && isOrder(r) })
	var subs []Submission
	for entry := range l.Walk() {
		line, acts := entry.Line, entry.Acts
		if _, note := line.Event.(*events.Note); note || verbatim && line.Seq > 1 {
			acts = []Act{{line.By, line.Event}}
		}
		for _, act := range acts {
			subs = append(subs, Submission{By: act.By, Event: act.Event, Time: line.Time, Source: line.Source})
		}
	}
	return &header, subs
}

func isOrder(r *record) bool {
	_, ok := r.line.Event.(*events.Order)
	return ok
}
