package projection

import (
	"iter"

	"scrip/projection/view"
)

// Unfold yields every line with the game as it stood then: what At gives for each,
// in one pass. So, unlike in Walk, a line that is undone later still counts at its
// own place, and its Entry knows nothing of the undo. The Log moves on with the
// next line, and is only to be looked at.
func (l *Log) Unfold() iter.Seq2[Entry, *Log] {
	return func(yield func(Entry, *Log) bool) {
		then := begin(l.checkpoints[0], l.lines[0], len(l.lines))
		then.checked = l.last().Seq
		if !yield(then.entry(then.records[0], then.Position, openingTransfers(then.game.Books())), then) {
			return
		}
		for _, line := range l.lines[1:] {
			// The first pass has taken these very lines once, so it refuses none.
			_ = then.admit(line)
			if !yield(then.follow(top(then.records)), then) {
				return
			}
		}
	}
}

// follow is the second pass over the latest line.
func (l *Log) follow(r *record) Entry {
	var heard []view.Happening
	var err error
	if r.undoesFrom != 0 {
		_ = l.rewind(r.undoesFrom, func(p *Position, r *record) error {
			p.excuse(r, p.step(r))
			return nil
		})
	} else {
		heard, err = l.listen(r)
		l.excuse(r, err)
	}
	l.checkpoint()
	return l.entry(r, l.Position, heard)
}

// excuse moves on past a line that was refused. A fold never plays a move that is
// undone later, so that one may be illegal.
func (p *Position) excuse(r *record, refused error) {
	if refused != nil {
		r.lapse(refused)
		p.seq = r.line.Seq
	}
}
