package projection

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"scrip/events"
)

// maxAhead is how far ahead of the local clock a new line may be stamped.
const maxAhead = time.Hour

func isAhead(line *events.Line, now time.Time) bool { return line.Time.After(now.Add(maxAhead)) }

// CheckStamps is Merge's check on the clock, for a game seen for the first time.
func (l *Log) CheckStamps(now time.Time) error { return l.checkStamps(now, nil) }

// CheckNewStamps is Merge's check on the clock, for the lines of another copy that
// this one lacks. A nil Log lacks them all.
func (l *Log) CheckNewStamps(theirs *Log, now time.Time) error { return theirs.checkStamps(now, l) }

// checkStamps refuses a line from the future, unless the copy known has it already.
// Once such a line can no longer be stamped afresh, later lines may have its stamp too.
func (l *Log) checkStamps(now time.Time, known *Log) error {
	var standing time.Time
	for _, line := range l.lines {
		if !isAhead(line, now) || !line.Time.After(standing) {
			continue
		}
		if known != nil && known.Has(line) {
			if l.isBuiltOn(line) {
				standing = line.Time
			}
			continue
		}
		damage := events.Damaged(line, events.Postdated, "it is stamped %s, in the future: this machine's clock says %s. If that is wrong, set it right",
			line.Time.Format(time.RFC3339), now.UTC().Format(time.RFC3339))
		switch {
		case line.Seq == 1:
			damage.Reason += ". If not, a new game must be started, since line 1 cannot be stamped afresh"
		case l.header.Postal && !l.isBuiltOn(line):
			damage.Reason += ". If not, ask " + string(line.By) + ` to set theirs right, type "scrip repair", and send the game again. ` +
				"If they cannot, --any-stamp lets the line stand"
		default:
			damage.Reason += ". If not, it is too late to stamp the line afresh, but you can let it stand"
			if damage.Hint = "receive FILE --any-stamp"; l.Timed() {
				damage.Reason += ", though it counts against the time limit"
			}
		}
		return damage
	}
	return nil
}

// Postdated lists the lines of a key that are stamped more than an hour after now,
// and that Restamp can mend: no other player has signed a line on them.
func (l *Log) Postdated(key events.PublicKey, now time.Time) (lines []*events.Line) {
	if !l.clock.After(now.Add(maxAhead)) {
		return nil
	}
	clock := l.lines[0].Time
	for _, line := range l.lines[1:] {
		switch {
		case !line.Time.After(clock):
		case isAhead(line, now) && !l.isBuiltOn(line) && key.Signed(l.claim(line), line.Sig):
			lines = append(lines, line)
		default:
			clock = line.Time
		}
	}
	return lines
}

// Restamp is a copy in which the Postdated lines of a key are stamped
// now, or with the game's clock before them if that is later. An aside of that key which
// hangs on the wrong stamps cannot stay, and is returned as dropped: a call of time
// that only they allowed, or a settlement whose losing branch follows them.
func (l *Log) Restamp(key *events.Key, now time.Time) (mended *Log, dropped []*events.Line, err error) {
	r := restamping{old: l, key: key, now: now}
	if r.wrong = l.Postdated(key.Public(), now); len(r.wrong) == 0 {
		return l, nil, nil
	}
	for {
		mended, err = r.run()
		if stale, ok := errors.AsType[staleAside](err); ok {
			r.dropped = append(r.dropped, stale.line)
			continue
		}
		return mended, r.dropped, err
	}
}

// withoutRestamped drops the asides from the future that stand here a second time
// with an earlier stamp, as Restamp leaves them. Otherwise one that had reached a
// second wrong clock would keep coming back.
func (l *Log) withoutRestamped(now time.Time) *Log {
	if !l.clock.After(now.Add(maxAhead)) {
		return l
	}
	lines := slices.Clone(l.lines[:l.lastMove])
	for _, line := range l.lines[l.lastMove:] {
		isMended := func(other *events.Line) bool {
			return other.By == line.By && other.Seen == line.Seen && other.Time.Before(line.Time) && reflect.DeepEqual(other.Event, line.Event)
		}
		if !isAhead(line, now) || l.isBuiltOn(line) || !slices.ContainsFunc(l.lines, isMended) {
			lines = append(lines, line)
		}
	}
	if len(lines) == len(l.lines) {
		return l
	}
	for i := int(l.lastMove); i < len(lines); i++ {
		lines[i] = lines[i].Rechain(lines[i-1])
	}
	// This fails if a later aside has seen both, and then both must stay.
	if fewer, err := foldChecked(l.checkpoints[0], lines, l.lastMove); err == nil {
		return fewer
	}
	return l
}

// restamping writes a player's latest lines again.
type restamping struct {
	old            *Log
	key            *events.Key
	now            time.Time
	wrong, dropped []*events.Line
	// ids gives the new id of each aside that has been written again.
	ids map[events.Hash]events.Hash
}

// staleAside is the refusal of an aside once the stamps are right.
type staleAside struct {
	error
	line *events.Line
}

// rewritten is a line and what is to take its place.
type rewritten struct{ old, fresh *events.Line }

func (r *restamping) run() (*Log, error) {
	start := r.wrong[0].Seq - 1
	for !isMove(r.old.lines[start-1]) {
		start--
	}
	log, err := r.old.At(start)
	if err != nil {
		return nil, err
	}
	r.ids = map[events.Hash]events.Hash{}
	clock := log.clock
	var asides []rewritten
	for _, line := range r.old.lines[start:] {
		if slices.Contains(r.dropped, line) {
			continue
		}
		fresh, err := r.rewrite(line, clock)
		if err != nil {
			return nil, err
		}
		if fresh.Time.After(clock) {
			clock = fresh.Time
		}
		if !isMove(line) {
			asides = append(asides, rewritten{line, fresh})
			continue
		}
		if err := r.add(log, asides, rewritten{line, fresh}); err != nil {
			return nil, err
		}
		asides = nil
	}
	if err := r.add(log, asides); err != nil {
		return nil, err
	}
	return foldChecked(log.checkpoints[0], log.lines, start)
}

// rewrite drafts a line again, unless it is one that can simply be re-chained.
func (r *restamping) rewrite(line *events.Line, clock time.Time) (*events.Line, error) {
	if line.Seq < r.wrong[0].Seq || !r.key.Public().Signed(r.old.claim(line), line.Sig) {
		return line, nil
	}
	at := line.Time
	if slices.Contains(r.wrong, line) {
		at = slices.MaxFunc([]time.Time{r.now, clock}, time.Time.Compare)
	}
	fresh, err := events.NewLine(line.By, at, answering(line.Event, r.ids))
	if err != nil {
		return nil, err
	}
	if fresh.Source, fresh.Seen = line.Source, line.Seen; !isMove(line) {
		for _, gone := range r.dropped {
			if gone.Seq <= line.Seen.Lines && fresh.Seen.Lines > fresh.Seen.Move {
				fresh.Seen.Lines--
			}
		}
		// Chaining it anywhere gives it the id that it is sorted and answered by.
		fresh.Chain(r.old.lines[0])
		r.ids[line.AsideID()] = fresh.AsideID()
	}
	return fresh, nil
}

// add plays a run of asides in their new order, and then the move after them.
func (r *restamping) add(log *Log, asides []rewritten, move ...rewritten) error {
	slices.SortFunc(asides, func(a, b rewritten) int { return compareAsides(a.fresh, b.fresh) })
	for _, line := range append(asides, move...) {
		if line.fresh == line.old {
			if err := log.admit(line.old.Rechain(log.last())); err != nil {
				return err
			}
			log.follow(top(log.records))
			continue
		}
		if !isMove(line.fresh) && log.Has(line.fresh) {
			// The same words at the same new stamp are one aside.
			continue
		}
		line.fresh.Chain(log.last())
		_, err := log.write(line.fresh, r.key)
		if err != nil && !isMove(line.old) {
			return staleAside{err, line.old}
		} else if err != nil {
			return blame(line.old, err)
		}
	}
	return nil
}

// answeredAside is the id of the aside that an event votes on or takes back, or zero.
func answeredAside(e events.Event) (id events.Hash) {
	switch e := e.(type) {
	case *events.Vote:
		return e.Proposal
	case *events.Undo:
		return e.Aside
	case *events.Proposal:
		if e.Undo != nil {
			return e.Undo.Aside
		}
	}
	return id
}

// answering is an event that names an aside by its new id, if it has one.
func answering(e events.Event, ids map[events.Hash]events.Hash) events.Event {
	id, changed := ids[answeredAside(e)]
	if !changed {
		return e
	}
	switch e := e.(type) {
	case *events.Vote:
		vote := *e
		vote.Proposal = id
		return &vote
	case *events.Undo:
		undo := *e
		undo.Aside = id
		return &undo
	case *events.Proposal:
		proposal := *e
		proposal.Undo = answering(e.Undo, ids).(*events.Undo)
		return &proposal
	}
	return e
}
