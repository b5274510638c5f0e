package projection

import (
	"fmt"
	"slices"
	"time"

	"scrip/events"
)

// Arrival is what another copy of a game turned out to be.
type Arrival string

// The ways in which a copy can be taken in.
const (
	Same    Arrival = "same"    // it is this copy
	Older   Arrival = "older"   // it has nothing that this copy lacks
	Taken   Arrival = "taken"   // it has all that this copy has, and more
	Crossed Arrival = "crossed" // each had lines that the other lacked
)

// Merge takes in another copy, and changes neither: the result may be one of the
// two. It refuses another game's copy, and a new line stamped more than an hour
// after now, with an *events.Damage, and a conflict with a *Fork. Of two
// twins it keeps one, and Diff lists the lines that it drops.
func (l *Log) Merge(theirs *Log, now time.Time) (*Log, Arrival, error) {
	if err := l.sameGame(theirs); err != nil {
		return nil, "", err
	}
	if l.last().Hash == theirs.last().Hash {
		return l, Same, nil
	}
	if err := l.sameKeys(theirs); err != nil {
		return nil, "", err
	}
	diff := l.Diff(theirs)
	base, other := l, theirs
	if diff.Conflict {
		winner, settlement := l.settledWith(theirs)
		if winner == nil || winner == theirs && settlement.fate != Carried {
			return nil, "", &Fork{Diff: diff, Offered: winner != nil}
		}
		diff.theirsStands = winner == theirs
	}
	if diff.theirsStands {
		base, other = theirs, l
	}
	merged, err := l.keep(base, other, diff, now)
	switch {
	case err != nil:
		return nil, "", err
	case merged == l:
		return l, Older, nil
	case merged == theirs:
		return theirs, Taken, nil
	}
	return merged, Crossed, nil
}

// keep is base with the asides that only other has. One of the two is l, which
// takes in the lines that are new to it.
func (l *Log) keep(base, other *Log, diff Diff, now time.Time) (*Log, error) {
	merged, err := base.adding(other, diff.sharedMove)
	if err != nil {
		return nil, err
	}
	merged = merged.withoutRestamped(now).orSame(base, other)
	return merged, merged.checkStamps(now, l)
}

// orSame is the first of some copies that has just the lines of l, or else l.
func (l *Log) orSame(copies ...*Log) *Log {
	for _, known := range copies {
		if known.last().Hash == l.last().Hash {
			return known
		}
	}
	return l
}

// adding is l with other's asides, which may turn out to be one of the two.
func (l *Log) adding(other *Log, sharedMove events.Seq) (*Log, error) {
	lines := l.withAsides(other, sharedMove)
	for _, known := range []*Log{l, other} {
		if known.last().Hash == lines[len(lines)-1].Hash {
			return known, nil
		}
	}
	return foldChecked(l.checkpoints[0], lines, l.lastMove)
}

// withAsides adds other's asides to those after the last move, in the one order.
// It leaves out any that answer a move after sharedMove, on a losing branch.
func (l *Log) withAsides(other *Log, sharedMove events.Seq) []*events.Line {
	lines := slices.Clone(l.lines)
	for _, line := range other.lines {
		if events.IsAside(line.Event) && !l.Has(line) && line.Seen.Move <= sharedMove {
			lines = append(lines, line)
		}
	}
	slices.SortFunc(lines[l.lastMove:], compareAsides)
	for i := int(l.lastMove); i < len(lines); i++ {
		lines[i] = lines[i].Rechain(lines[i-1])
	}
	return lines
}

// Has reports whether the log holds a line: a move in its place, an aside anywhere.
func (l *Log) Has(line *events.Line) bool {
	if events.IsAside(line.Event) {
		return l.asideByID[line.AsideID()] != nil
	}
	return int(line.Seq) <= len(l.lines) && l.lines[line.Seq-1].Hash == line.Hash
}

func (l *Log) sameGame(other *Log) error {
	switch {
	case l.ID() == other.ID():
		return nil
	case l.header.Nonce == other.header.Nonce:
		return events.Damaged(other.lines[0], events.Forged, "it has been rewritten: the players or the rules are not those of game %s", l.ID().Groups(2))
	}
	return &events.Damage{Kind: events.OtherGame, Line: 1, Reason: fmt.Sprintf(
		"it starts another game: %s, not %s", other.ID().Groups(2), l.ID().Groups(2))}
}
