package projection

import (
	"bytes"
	"cmp"
	"errors"
	"reflect"
	"slices"
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
	"scrip/variants"
)

// branch is one copy of a game from the first line that the other copy lacks.
type branch struct {
	log *Log
	// from is the number of lines that both copies have.
	from  int
	moves []*record
}

func (l *Log) branchFrom(shared int) branch {
	moves := slices.DeleteFunc(slices.Clone(l.records[shared:]), func(r *record) bool { return !isMove(r.line) })
	return branch{l, shared, moves}
}

// compareMoves fills in how two branches that both have moves stand to each
// other. Twins are two moves in one place that differ only in their stamps, as
// when a player makes the same move on two machines. They prove no second attempt,
// and one of them is dropped if that costs no other player a line.
func (d *Diff) compareMoves(mine, theirs branch) {
	pairs := min(len(mine.moves), len(theirs.moves))
	twins := 0
	for twins < pairs && mine.isTwin(theirs, twins) {
		twins++
	}
	d.Conflict, d.Twins = true, twins > 0
	d.Moves = [2]*events.Line{mine.moves[0].line, theirs.moves[0].line}
	if twins < pairs {
		d.Moves = [2]*events.Line{mine.moves[twins].line, theirs.moves[twins].line}
		// Each side was checked against its own keys, and those could differ.
		if by := d.Moves[0].By; mine.log.header.Postal && mine.from > 0 && by == d.Moves[1].By && mine.log.everSigned(d.Moves[1]) {
			d.SecondAttempt = by
		}
		return
	}
	mineHeld, theirsHeld := mine.log.isBuiltOn(d.Moves[0]), theirs.log.isBuiltOn(d.Moves[1])
	switch {
	case !slices.Equal(mine.timeLeft(twins), theirs.timeLeft(twins)):
		d.obstacle = "they disagree on whether time had run out"
	case mineHeld && theirsHeld:
		d.obstacle = "other players have since signed lines on each"
	case mine.log.settlementOver(theirs.log) != nil || theirs.log.settlementOver(mine.log) != nil:
		d.obstacle = "a settlement has been proposed"
	case theirsHeld || !mineHeld && theirs.outranks(mine):
		d.Conflict, d.theirsStands, d.Dropped = false, true, mine.linesAfter(d.sharedMove)
	default:
		d.Conflict, d.Dropped = false, theirs.linesAfter(d.sharedMove)
	}
}

// isTwin reports whether two branches make the same move in their nth place.
func (b branch) isTwin(other branch, n int) bool {
	x, y := b.moves[n].line, other.moves[n].line
	return b.from > 0 && x.By == y.By && x.Books == y.Books && x.Source == y.Source &&
		reflect.DeepEqual(x.Event, y.Event) && slices.Equal(b.groundwork(n), other.groundwork(n))
}

// groundwork lists the asides just before a move that make it another move: any
// that took back or agreed some play, and a thrower's own choices. Other asides
// may merely have reached one machine and not the other.
func (b branch) groundwork(n int) (asides []string) {
	move, from := b.moves[n], b.from
	if n > 0 {
		from = int(b.moves[n-1].line.Seq)
	}
	_, rolls := move.line.Event.(*events.Roll)
	for _, r := range b.log.records[from : move.line.Seq-1] {
		switch {
		case r.role == carryOffer:
			asides = append(asides, quoted(r.about.line))
		case r.undoesFrom != 0:
			asides = append(asides, "undo "+quoted(b.log.lines[r.undoesFrom-1]))
		case rolls && r.role == playAside && r.by == move.by:
			asides = append(asides, quoted(r.line))
		}
	}
	return slices.Compact(asides)
}

// timeLeft says of each of a branch's first moves whether the game went on after
// it with time still on the clock.
func (b branch) timeLeft(moves int) (left []bool) {
	if !b.log.Timed() {
		return nil
	}
	for entry, then := range b.log.Unfold() {
		if len(left) < moves && entry.Line == b.moves[len(left)].line {
			err := then.game.Clone().Apply(game.Act{At: then.clock, Event: &events.CallTime{}})
			refused, ok := errors.AsType[*refusal.Error](err)
			left = append(left, ok && refused.Rule == game.TimeLeft)
		}
	}
	return left
}

// outranks is the order of twins that nobody has built on: more moves, then the
// earlier stamp, then the lower hash.
func (b branch) outranks(other branch) bool {
	x, y := b.moves[0].line, other.moves[0].line
	return cmp.Or(cmp.Compare(len(other.moves), len(b.moves)), x.Time.Compare(y.Time), bytes.Compare(x.Hash[:], y.Hash[:])) < 0
}

// linesAfter are the lines that cannot be carried over to a copy that has only
// the moves up to sharedMove in common with this one.
func (b branch) linesAfter(sharedMove events.Seq) []*events.Line {
	return slices.DeleteFunc(slices.Clone(b.log.lines[b.from:]), func(line *events.Line) bool {
		return !isMove(line) && line.Seen.Move <= sharedMove
	})
}

// isBuiltOn reports whether another player has signed a line that depends on this
// one. An aside that crossed it in the post stands after it, but does not.
func (l *Log) isBuiltOn(line *events.Line) bool {
	return slices.ContainsFunc(l.lines[line.Seq:], func(later *events.Line) bool {
		answers := !isMove(line) && answeredAside(later.Event) == line.AsideID()
		return later.By != line.By && (isMove(later) || later.Seen.Move >= line.Seq || answers)
	})
}

// Timed reports whether the game has a time limit, and so whether its stamps matter.
func (l *Log) Timed() bool { return l.setup.Rules.Span(variants.TimeLimit) > 0 }

// stampFor is the stamp of a new line. A cut leaves its author no choice, so unless
// a time limit hangs on it, it takes the roll's stamp: then all of a player's
// machines write the very same line.
func (l *Log) stampFor(sub Submission) time.Time {
	if _, cuts := sub.Event.(*events.Cut); cuts && l.uncut != nil && !l.Timed() {
		return l.uncut.line.Time
	}
	return sub.Time
}
