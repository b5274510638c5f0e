package saves

import (
	"errors"
	"slices"
	"time"

	"scrip/events"
	"scrip/projection"
)

// Received is what came of taking in a copy.
type Received struct {
	// Log is the game as it now stands.
	Log     *projection.Log
	Arrival projection.Arrival
	// Created is set if there was no local copy.
	Created bool
	// New are the lines that the local copy lacked, not counting Cut and Ordered.
	New []events.Seq
	// Cut is set if this machine's player owed a cut, which has now been made.
	Cut *projection.Entry
	// Ordered is what this machine's private orders did after that.
	Ordered projection.Ordered
	// Dropped are the lines that gave way to a move's twin. They are all by one player.
	Dropped []*events.Line
}

// Wrote reports whether this machine added lines of its own.
func (got *Received) Wrote() bool { return got.Cut != nil || len(got.Ordered.Entries) > 0 }

// Receive takes a copy of a game into the log at path, which it creates if need
// be. It then cuts if that is due, and makes the moves of private orders. It checks
// everything before it changes anything.
// A conflict is refused with a *projection.Fork.
func (m Machine) Receive(path string, theirs *projection.Log, now time.Time) (Received, error) {
	return m.receive(path, theirs, now, true)
}

// Take is Receive without the cut and the private orders, so that it signs nothing.
func (m Machine) Take(path string, theirs *projection.Log, now time.Time) (Received, error) {
	return m.receive(path, theirs, now, false)
}

func (m Machine) receive(path string, theirs *projection.Log, now time.Time, sign bool) (Received, error) {
	var got Received
	file := m.Store.Resolve(path)
	err := m.Store.Locked(file, Shared, func() error {
		onDisk, own, err := m.ownCopy(path, theirs, now)
		if err != nil {
			return err
		}
		if got, err = m.takeIn(own.Log, theirs, now); err != nil {
			return err
		}
		got.compareWith(onDisk, own.Dropped)
		saved := func() {}
		if sign {
			if got.Cut, err = m.cutIfDue(got.Log, now); err != nil {
				return err
			}
			got.Ordered, saved = m.playPrivate(got.Log, now)
		}
		m.warnOfMistakes(got.Log, now)
		if err = m.storeReceived(file, &got); err == nil {
			saved()
		}
		return err
	})
	if err != nil {
		return Received{}, err
	}
	return got, nil
}

// storeReceived writes the log only if it has changed.
func (m Machine) storeReceived(file string, got *Received) error {
	if got.Wrote() || len(got.New) > 0 {
		return m.store(file, got.Log)
	}
	if got.Log.Header().Postal {
		m.remember(file, got.Log)
	}
	return nil
}

// compareWith fills in what is new to the file, whose log is nil if there was none.
// dropped are the lines that the file and the accepted copy disagreed on.
func (got *Received) compareWith(onDisk *projection.Log, dropped []*events.Line) {
	got.Created = onDisk == nil
	for _, line := range got.Log.Lines() {
		if got.Created || !onDisk.Has(line) {
			got.New = append(got.New, line.Seq)
		}
	}
	if len(got.New) > 0 && (got.Arrival == projection.Same || got.Arrival == projection.Older) {
		// The file had lost lines that this machine remembered.
		got.Arrival = projection.Taken
	}
	for _, line := range dropped {
		if !got.Log.Has(line) && !slices.ContainsFunc(got.Dropped, func(l *events.Line) bool { return l.Hash == line.Hash }) {
			got.Dropped = append(got.Dropped, line)
		}
	}
}

// ownCopy is the log at path, if there is one, and all that this machine has of
// the game that theirs is a copy of: so a file that was deleted or rolled back
// gets its lines again.
func (m Machine) ownCopy(path string, theirs *projection.Log, now time.Time) (onDisk *projection.Log, own Received, err error) {
	if !m.Store.Exists(path) {
		own.Log, err = m.accepted(theirs.ID(), theirs)
		return nil, own, err
	}
	if onDisk, err = m.Read(path); err != nil || !onDisk.Header().Postal {
		return onDisk, Received{Log: onDisk}, m.withWayBack(path, err)
	}
	known, err := m.accepted(onDisk.ID(), onDisk)
	if err != nil {
		return nil, own, err
	}
	own, err = m.takeIn(known, onDisk, now)
	return onDisk, own, inOwnFile(path, err)
}

// cutIfDue leaves the cut to the player while a proposal is open, which would
// lapse at it before anybody could vote.
func (m Machine) cutIfDue(log *projection.Log, now time.Time) (*projection.Entry, error) {
	postal := log.Postal()
	cutter := postal.CutBy
	if cutter == "" || len(postal.Proposals) > 0 {
		return nil, nil
	}
	key, err := m.Key()
	if errors.Is(err, projection.ErrNoKey) {
		return nil, nil
	}
	if err != nil || log.Owner(key.Public()) != cutter {
		return nil, err
	}
	entry, err := log.Play(projection.Say{Event: &events.Cut{}, Time: now, Key: key})
	if err == nil {
		m.warnOfLeap(log, len(log.Lines())-1)
	}
	return &entry, err
}

// Side is one of two copies in conflict.
type Side bool

// The sides of a conflict. If a shared file forks from what this machine had
// accepted, the accepted copy is Mine and the file is Theirs.
const (
	Mine   Side = false
	Theirs Side = true
)

// Settle proposes that one side of a conflict stand, and leaves that side at
// path with the other kept in the proposal. Of say it uses By, Time and Key.
func (m Machine) Settle(path string, theirs *projection.Log, stands Side, say projection.Say) (*projection.Log, projection.Entry, error) {
	return m.resolveConflict(path, theirs, say.Time, func(mine *projection.Log) (*projection.Log, projection.Entry, error) {
		winning, losing := mine, theirs
		if stands == Theirs {
			winning, losing = theirs, mine
			if err := m.checkRival(mine, theirs, say.Time); err != nil {
				return nil, projection.Entry{}, err
			}
		}
		entry, err := winning.Settle(losing, say)
		return winning, entry, err
	})
}

// Concede accepts the settlement that a conflicting copy proposes, and leaves
// that copy at path. Of say it uses By, Time and Key.
func (m Machine) Concede(path string, theirs *projection.Log, say projection.Say) (*projection.Log, projection.Entry, error) {
	return m.resolveConflict(path, theirs, say.Time, func(mine *projection.Log) (*projection.Log, projection.Entry, error) {
		if err := theirs.Audit(); err != nil {
			return nil, projection.Entry{}, err
		}
		say.AnyStamp = m.AnyStamp
		return mine.Concede(theirs, say)
	})
}

// checkRival makes the checks on a copy that is to stand in place of this machine's.
func (m Machine) checkRival(mine, theirs *projection.Log, now time.Time) error {
	if m.AnyStamp {
		return theirs.Audit()
	}
	return errors.Join(mine.CheckNewStamps(theirs, now), theirs.Audit())
}

func (m Machine) resolveConflict(path string, theirs *projection.Log, now time.Time,
	decide func(mine *projection.Log) (*projection.Log, projection.Entry, error),
) (log *projection.Log, entry projection.Entry, err error) {
	file := m.Store.Resolve(path)
	err = m.Store.Locked(file, Shared, func() error {
		_, own, err := m.ownCopy(path, theirs, now)
		mine := own.Log
		if _, forked := errors.AsType[*projection.Fork](err); forked {
			mine, err = m.accepted(theirs.ID(), theirs)
		}
		if err == nil && mine == nil {
			err = inFile(path, &events.Damage{Kind: events.Missing, Reason: "there is no copy of that game here"})
		}
		if err != nil {
			return err
		}
		if log, entry, err = decide(mine); err != nil {
			return err
		}
		if err := m.ousted(log); err != nil {
			return err
		}
		m.warnOfLeap(log, len(log.Lines())-1)
		return m.store(file, log)
	})
	return log, entry, err
}
