package projection

import (
	"slices"

	"scrip/events"
)

// maxCrossed bounds the lines that are looked through to tell which asides an author had seen.
const maxCrossed = 64

// firstUnseen is the first line of the log that may be new to somebody who had seen
// so much of it, or 0 if none can be.
//
// They had seen their last move. The asides after that may have been put in another
// order since, so those count as seen only if none of them can stand further on.
func (l *Log) firstUnseen(seen events.Seen) events.Seq {
	switch n := len(l.lines); {
	case int(seen.Lines) >= n:
		return 0
	case n-int(seen.Move) > maxCrossed:
		return seen.Move + 1
	}
	moved := func(line *events.Line) bool { return !isMove(line) && line.Seen.Lines < seen.Lines }
	if slices.ContainsFunc(l.lines[seen.Move:seen.Lines], isMove) || slices.ContainsFunc(l.lines[seen.Lines:], moved) {
		return seen.Move + 1
	}
	return seen.Lines + 1
}
