package projection

import (
	"cmp"
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/refusal"
)

func (l *Log) readUndo(r *record, e *events.Undo) (effect, error) {
	target := l.target(e)
	if why := l.cannotUndo(target, e); why != nil {
		return refuseOrVoid(r, why)
	}
	if l.header.Postal && !mayUndoAlone(r.by, target, e) {
		return nil, ruleUndo.Refuse(fmt.Sprintf("%s cannot take back line %d (%s) without the others' consent.",
			r.line.By, target.line.Seq, quoted(target.line))).Try("undo")
	}
	last := top(l.moves)
	if r.line.Seen.Move != l.lastMove || !e.Onward && last != nil && last.line.Seq > target.line.Seq {
		return refuseOrVoid(r, ruleUndo.Refuse(fmt.Sprintf("Line %d is no longer the last move.", target.line.Seq)).Try("log"))
	}
	return l.takeBack(r, target, e.Onward), nil
}

// target is the line that an undo names, or nil.
func (l *Log) target(e *events.Undo) *record {
	if e.Aside != (events.Hash{}) {
		return l.asideByID[e.Aside]
	}
	if e.Line < 1 || int(e.Line) > len(l.records) || events.IsAside(l.lines[e.Line-1].Event) {
		return nil
	}
	return l.records[e.Line-1]
}

// cannotUndo says why nobody could take a line back, if that is so.
func (l *Log) cannotUndo(target *record, e *events.Undo) *refusal.Error {
	var why string
	switch {
	case target == nil:
		why = fmt.Sprintf("There is no move at line %d to take back.", e.Line)
	case target.role == silent || target.role == checkOffer:
		why = fmt.Sprintf("Line %d (%s) is not play, and stays.", target.line.Seq, quoted(target.line))
	case target.undoneBy != 0:
		why = fmt.Sprintf("Line %d was already taken back, by line %d.", target.line.Seq, target.undoneBy)
	case isSetUpDraw(target.line):
		why = "There is nothing to undo: the draw at set-up stays."
	default:
		return nil
	}
	return ruleUndo.Refuse(why).Try("log")
}

func isSetUpDraw(line *events.Line) bool {
	roll, ok := line.Event.(*events.Roll)
	return ok && len(roll.Order) > 0
}

// mayUndoAlone is the limit on an undo in a postal game. A throw that has been
// seen, or even made binding, is never the thrower's to take back.
func mayUndoAlone(by events.Seat, target *record, e *events.Undo) bool {
	return target.by == by && target.role == playMove && !e.Onward
}

// takeBack has r take back a line and, if onward, all play after it.
func (l *Log) takeBack(r, target *record, onward bool) effect {
	i, _ := slices.BinarySearchFunc(l.moves, target.line.Seq, func(m *record, seq events.Seq) int { return cmp.Compare(m.line.Seq, seq) })
	if i < len(l.moves) && l.moves[i].role == cutRoll {
		// The roll's secret is spent, so the roll cannot stand and be cut again.
		target = l.moves[i].about
	}
	r.undoesFrom = target.line.Seq
	r.narration = fmt.Sprintf("Line %d (%s) is taken back.", r.undoesFrom, quoted(target.line))
	if onward {
		r.narration = fmt.Sprintf("Line %d (%s) and all play after it are taken back.", r.undoesFrom, quoted(target.line))
	}
	return func() {
		target.undoneBy = r.line.Seq
		l.moves = takeBackFrom(l.moves, r)
		if onward {
			l.asides = takeBackFrom(l.asides, r)
		}
		if l.uncut != nil && l.uncut.undoneBy != 0 {
			l.uncut = nil
		}
		l.lapse()
	}
}

// takeBackFrom takes off a stack the lines that r reaches back to.
func takeBackFrom(stack []*record, r *record) []*record {
	for last := top(stack); last != nil && last.line.Seq >= r.undoesFrom; last = top(stack) {
		if last.undoneBy == 0 {
			last.undoneBy = r.line.Seq
		}
		stack = stack[:len(stack)-1]
	}
	return stack
}

func top(stack []*record) *record {
	if len(stack) == 0 {
		return nil
	}
	return stack[len(stack)-1]
}

// lastPlayed is what a plain undo takes back: the last move that stands or,
// round one table, a later aside such as a change of job.
func (l *Log) lastPlayed() *record {
	last := top(l.moves)
	if l.header.Postal {
		return last
	}
	for len(l.asides) > 0 && top(l.asides).undoneBy != 0 {
		l.asides = l.asides[:len(l.asides)-1]
	}
	for _, aside := range slices.Backward(l.asides) {
		if last != nil && aside.line.Seq < last.line.Seq {
			break
		}
		if aside.state() == Effective {
			return aside
		}
	}
	return last
}

// completeUndo names the line that a player means, and turns an undo that needs
// consent into a proposal.
func (l *Log) completeUndo(sub Submission, e events.Undo) (Submission, error) {
	if e.Line == 0 {
		last := l.lastPlayed()
		if last == nil {
			return sub, ruleUndo.Refuse("There is nothing to undo.").Try("log")
		}
		e.Line = last.line.Seq
	}
	if e.Line >= 1 && int(e.Line) <= len(l.lines) {
		e.Aside = l.lines[e.Line-1].AsideID()
	}
	target := l.target(&e)
	if why := l.cannotUndo(target, &e); why != nil {
		return sub, why
	}
	if sub.By == "" {
		sub.By = target.line.By
	}
	sub.Event = &e
	if l.header.Postal {
		if e.Onward = false; target != top(l.moves) || !mayUndoAlone(l.seatOf(sub.By), target, &e) {
			e.Onward = true
			sub.Event = &events.Proposal{Undo: &e}
		}
	}
	return sub, nil
}

// quoted is a line as a script would have it.
func quoted(line *events.Line) string {
	if line.By == "" {
		return line.Event.Words()
	}
	return string(line.By) + ": " + line.Event.Words()
}
