package projection

import (
	"fmt"
	"slices"

	"scrip/events"
)

// Diff is how two copies of a game differ.
type Diff struct {
	// Line is the first line that differs or that only one has; 0 if none does.
	Line events.Seq `json:"line"`
	// Mine and Theirs are the two copies from that line on.
	Mine   []*events.Line `json:"mine"`
	Theirs []*events.Line `json:"theirs"`
	// Conflict is set if they cannot be merged. Moves are then the first two
	// different moves in one place or, if there are only twins, the first of those.
	Conflict bool            `json:"conflict"`
	Moves    [2]*events.Line `json:"-"`
	// SecondAttempt names the player who signed two different moves there, if one did.
	SecondAttempt events.Player `json:"second_attempt,omitzero"`
	// Twins is set if the first move of each side differs only in its stamp. If
	// there is no conflict, Dropped are the lines of one side that a merge leaves out.
	Twins   bool           `json:"twins,omitzero"`
	Dropped []*events.Line `json:"dropped,omitempty"`

	// sharedMove is the last move that both have.
	sharedMove events.Seq
	// theirsStands is set if the other copy's moves are the ones to keep.
	theirsStands bool
	// obstacle says why neither of two twins can be dropped.
	obstacle string
}

// Diff compares this copy with another. Another game conflicts at line 1.
func (l *Log) Diff(theirs *Log) Diff {
	var d Diff
	shared := 0
	for ; shared < min(len(l.lines), len(theirs.lines)) && l.lines[shared].Hash == theirs.lines[shared].Hash; shared++ {
		if isMove(l.lines[shared]) {
			d.sharedMove = l.lines[shared].Seq
		}
	}
	d.Mine, d.Theirs = slices.Clip(l.lines[shared:]), slices.Clip(theirs.lines[shared:])
	if len(d.Mine)+len(d.Theirs) > 0 {
		d.Line = events.Seq(shared + 1)
	}
	if mine, other := l.branchFrom(shared), theirs.branchFrom(shared); len(mine.moves) > 0 && len(other.moves) > 0 {
		d.compareMoves(mine, other)
	} else {
		d.theirsStands = len(other.moves) > 0
	}
	return d
}

func isMove(line *events.Line) bool { return !events.IsAside(line.Event) }

// Fork is the refusal of a copy that conflicts with this one.
type Fork struct {
	Diff
	// Offered is set if the other copy proposes to settle it, which Concede accepts.
	Offered bool `json:"settlement_offered"`
}

func (f *Fork) Error() string {
	mine, theirs := f.Moves[0], f.Moves[1]
	text := fmt.Sprintf("the copies fork at line %d: this one has line %d (%s), and the other has line %d (%s)",
		f.Line, mine.Seq, quoted(mine), theirs.Seq, quoted(theirs))
	if f.obstacle != "" {
		text += "; these are the same move made twice, for which nobody is to blame, but " + f.obstacle
	}
	if f.SecondAttempt != "" {
		text += fmt.Sprintf("; %s signed both, which proves a second attempt", f.SecondAttempt)
	}
	if f.Offered {
		text += "; the other copy proposes to settle this in its favour"
	}
	return events.Printable(text)
}

// Unwrap gives the fork as damage, with the line and author of the other side.
func (f *Fork) Unwrap() error {
	return &events.Damage{Kind: events.Forked, Line: f.Line, By: f.Moves[1].By, Reason: f.Error()}
}
