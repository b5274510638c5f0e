package projection

import (
	"bytes"
	"cmp"
	"slices"

	"scrip/events"
)

// checkPlace holds lines[i] to its number and to the line before it, and says
// what must have happened to the file if it does not fit.
func checkPlace(lines []*events.Line, i int) error {
	line, want := lines[i], events.Seq(i+1)
	var prev events.Hash
	if i > 0 {
		prev = lines[i-1].Hash
	}
	switch {
	case line.Seq == want && line.Prev == prev:
		return nil
	case line.Seq == want:
		return events.Damaged(line, events.Edited,
			"it does not follow line %d: that line was rewritten, or this one comes from another log", i)
	case line.Seq < want && lines[line.Seq-1].Hash == line.Hash:
		return events.Damaged(line, events.Doubled, "it is doubled: it stands again after line %d", i)
	case line.Seq < want:
		return events.Damaged(line, events.Doubled, "a second, different line of this number stands after line %d", i)
	}
	if at := slices.IndexFunc(lines[i:], func(l *events.Line) bool { return l.Seq == want }); at >= 0 {
		return events.Damaged(lines[i+at], events.Swapped, "it is out of order: line %d stands in its place", line.Seq)
	}
	return &events.Damage{Kind: events.Dropped, Line: want, Reason: "it is missing: the log skips to a later line"}
}

// checkShape holds a line to the fields that its kind has, and an aside to a
// place that a merge could have given it.
func (l *Log) checkShape(line *events.Line) error {
	if line.Sig != nil && !l.header.Postal {
		return events.Damaged(line, events.Forged, "it is signed, but line 1 says that the game is not postal")
	}
	if !events.IsAside(line.Event) {
		if line.Seen != (events.Seen{}) {
			return events.Damaged(line, events.Malformed, `a move has no "seen"`)
		}
		return nil
	}
	seen := line.Seen
	switch first := l.asideByID[line.AsideID()]; {
	case line.Books != "" || seen == (events.Seen{}):
		return events.Damaged(line, events.Malformed, `an aside has "seen" and no "books"`)
	case first != nil:
		return events.Damaged(line, events.Doubled, "it repeats line %d", first.line.Seq)
	case seen.Lines >= line.Seq || events.IsAside(l.lines[seen.Move-1].Event):
		return events.Damaged(line, events.Forged, "it was written after lines that this log does not have")
	case events.IsAside(l.last().Event) && compareAsides(l.last(), line) > 0:
		return events.Damaged(line, events.Swapped, "it is out of order: it belongs before line %d", line.Seq-1)
	}
	return nil
}

// compareAsides is the order of asides between two moves, on every machine. An
// aside comes after all that its author had seen.
func compareAsides(a, b *events.Line) int {
	idA, idB := a.AsideID(), b.AsideID()
	return cmp.Or(cmp.Compare(a.Seen.Lines, b.Seen.Lines), a.Time.Compare(b.Time), bytes.Compare(idA[:], idB[:]))
}

// inPlace reports whether an aside stands just where its author wrote it, and
// so cannot plead that it crossed something in the post.
func inPlace(line *events.Line) bool { return line.Seen.Lines == line.Seq-1 }
