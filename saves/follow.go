package saves

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"scrip/events"
	"scrip/projection"
)

// purpose is why a log is being opened.
type purpose bool

const (
	reading purpose = false
	writing purpose = true
)

func (m Machine) open(path string, now time.Time, why purpose) (*projection.Log, error) {
	file := m.Store.Resolve(path)
	game, followed := m.gameAt(file)
	log, err := m.Read(path)
	switch {
	case err != nil:
		return nil, m.withWayBack(path, err)
	case followed && game != log.ID():
		return nil, inFile(path, m.replaced(file, game, log))
	case !log.Header().Postal:
		return log, nil
	case why == reading && !followed && !m.hasLost(log.ID()):
		// Somebody else's game, or a spare copy such as an old attachment.
		return log, inFile(path, m.ousted(log))
	}
	if log, err = m.follow(file, log, now); err != nil {
		return nil, inOwnFile(path, err)
	}
	m.warnOfMistakes(log, now)
	return log, nil
}

// inOwnFile is inFile for a player's own log, which is then also the copy that a
// hint would have them take in.
func inOwnFile(path string, err error) error {
	if damage, ok := errors.AsType[*events.Damage](err); ok && strings.Contains(damage.Hint, "FILE") {
		damage.Hint = strings.Replace(damage.Hint, "FILE", events.Quote(path)+" -g "+events.Quote(path), 1)
	}
	if err == nil {
		return nil
	}
	return ownFault{inFile(path, err)}
}

// withWayBack adds to the damage of a followed file how to get the game back.
func (m Machine) withWayBack(path string, err error) error {
	game, followed := m.gameAt(m.Store.Resolve(path))
	damage, damaged := errors.AsType[*events.Damage](err)
	if !followed || !damaged {
		return err
	}
	if isAccident(damage) {
		damage.Hint = "repair"
	}
	aside := "move the file out of its folder and "
	if !m.Store.Exists(path) {
		aside = ""
	}
	return fmt.Errorf("%w\nTo go back to the last copy that this machine accepted, %stype: scrip receive %s -g %s",
		err, aside, events.Quote(m.acceptedPath(game)), events.Quote(path))
}

// isAccident reports whether damage is of a kind that a disk, an editor or a sync
// program does. The other kinds are for the players to look into.
func isAccident(damage *events.Damage) bool {
	return slices.Contains([]events.Fault{
		events.Missing, events.Malformed, events.Torn, events.Edited, events.Dropped, events.Doubled, events.Swapped}, damage.Kind)
}

func (m Machine) replaced(file string, game events.Hash, log *projection.Log) error {
	return events.Damaged(log.Lines()[0], events.Forged,
		"it is not the first line that this machine accepted here: the game was rewritten or replaced. "+
			"The accepted copy is %s. If another game is meant to be here, delete %s", m.acceptedPath(game), m.markPath(file))
}

// follow checks a postal log against the accepted copy, and moves that copy on.
func (m Machine) follow(file string, log *projection.Log, now time.Time) (checked *projection.Log, err error) {
	err = m.lockedAtHome(m.acceptedPath(log.ID()), func() error {
		if checked, err = m.check(log, now); err != nil || checked != log {
			// Lines that the file lacks go back into it with the next write.
			return err
		}
		return m.accept(file, log)
	})
	return checked, err
}

// check is a file's log merged with the accepted copy. A file may have lost
// asides to a crossing write, or have a move's twin in its place, but may never
// have lost a move.
func (m Machine) check(log *projection.Log, now time.Time) (*projection.Log, error) {
	known, err := m.accepted(log.ID(), log)
	if err != nil {
		return nil, err
	}
	if known == log {
		return log, m.ousted(log)
	}
	got, err := m.takeIn(known, log, now)
	if err != nil {
		return nil, err
	}
	lost := slices.DeleteFunc(slices.Clone(got.Log.Lines()), log.Has)
	for _, dropped := range got.Dropped {
		// Each move that the file is to give up stands in for one of the lost ones.
		if i := slices.IndexFunc(lost, isMove); i >= 0 && isMove(dropped) && log.Has(dropped) {
			lost = slices.Delete(lost, i, i+1)
		}
	}
	if len(lost) > 0 && (got.Arrival == projection.Older || slices.ContainsFunc(lost, isMove)) {
		return nil, &events.Damage{Kind: events.RolledBack, Line: lost[0].Seq, Hint: "repair", Reason: fmt.Sprintf(
			"the log has been rolled back: this machine had accepted this line, and it is gone. Put it back with: scrip receive %s",
			events.Quote(m.acceptedPath(log.ID())))}
	}
	m.warnOfDropped(got)
	return got.Log, nil
}

func isMove(line *events.Line) bool { return !events.IsAside(line.Event) }

// takeIn makes every check on a copy from elsewhere. mine is nil for a new game.
// Of the result it fills in Log, Arrival and Dropped.
func (m Machine) takeIn(mine, theirs *projection.Log, now time.Time) (got Received, err error) {
	if m.AnyStamp && theirs.Clock().After(now) {
		now = theirs.Clock()
	}
	if mine == nil {
		got.Log, got.Arrival, err = theirs, projection.Taken, theirs.CheckStamps(now)
	} else if got.Log, got.Arrival, err = mine.Merge(theirs, now); err == nil {
		got.Dropped = mine.Diff(theirs).Dropped
	} else {
		return got, m.ownMistake(mine, theirs, now, err)
	}
	if err == nil && got.Log != mine {
		err = errors.Join(m.ousted(got.Log), got.Log.Audit())
	}
	return got, err
}

// ousted refuses a game that has given away the seat of this machine's key.
func (m Machine) ousted(log *projection.Log) error {
	if len(log.Postal().Warnings) == 0 {
		return nil
	}
	key, err := m.Key()
	if errors.Is(err, projection.ErrNoKey) {
		return nil
	} else if err != nil {
		return err
	}
	return log.Ousts(key.Public())
}

func isDamage(err error, kind events.Fault) bool {
	damage, ok := errors.AsType[*events.Damage](err)
	return ok && damage.Kind == kind
}
