package projection

import (
	"iter"
	"slices"

	"scrip/events"
)

// Unfold yields every line with the game as it stood then: what At gives for each,
// in one pass. So, unlike in Walk, a line that is undone later still counts at its
// own place, and its Entry knows nothing of the undo. The Log moves on with the
// next line, and is only to be looked at.
func (l *Log) Unfold() iter.Seq2[Entry, *Log] {
	return func(yield func(Entry, *Log) bool) {
		u := unfolding{Log: begin(l.checkpoints[0], l.lines[0], len(l.lines)), spans: make([][]*record, 1)}
		if !yield(u.entry(u.records[0], u.Position, openingTransfers(u.game.Books())), u.Log) {
			return
		}
		for _, line := range l.lines[1:] {
			// The first pass has taken these very lines once, so it refuses none.
			_ = u.admit(line)
			if !yield(u.follow(top(u.records)), u.Log) {
				return
			}
		}
	}
}

// unfolding is a log whose second pass keeps up with the first.
type unfolding struct {
	*Log
	// spans has the play that stands after each checkpoint. Struck lines are dropped
	// from it, so that a long run of undos does not pass over them again and again.
	spans [][]*record
}

// follow is the second pass over the latest line.
func (u *unfolding) follow(r *record) Entry {
	if r.strikes != 0 {
		u.backTo(r.strikes, r.line.Seq)
	}
	heard, err := u.listen(r)
	last := len(u.spans) - 1
	switch {
	case err != nil:
		// A fold never plays a move that is undone later, so that one may be illegal.
		r.lapse(err)
		u.seq = r.line.Seq
	case r.role != silent:
		u.spans[last] = append(u.spans[last], r)
	}
	if u.held == nil && len(u.spans[last]) >= checkpointEvery {
		u.checkpoints, u.spans = append(u.checkpoints, u.clone()), append(u.spans, nil)
	}
	return u.entry(r, u.Position, heard)
}

// backTo plays what still stands again, from before a line that has been struck out.
func (u *unfolding) backTo(struck, by events.Seq) {
	last := len(u.checkpoints) - 1
	for u.checkpoints[last].seq >= struck {
		last--
	}
	standing := slices.DeleteFunc(slices.Concat(u.spans[last:]...), func(r *record) bool { return r.struckBy != 0 })
	u.checkpoints, u.spans = u.checkpoints[:last+1], append(u.spans[:last], standing)
	u.Position = u.checkpoints[last].clone()
	u.struck = by
	for _, r := range standing {
		_ = u.step(r) // What is refused changes nothing.
	}
}
