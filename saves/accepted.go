package saves

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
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

// acceptedPath is where the last accepted copy of a game is kept.
func (m Machine) acceptedPath(game events.Hash) string {
	return filepath.Join(string(m.Home), "accepted", game.String()[:32]+".jsonl")
}

// markPath is the note of which game this machine follows in a file. Without it,
// a log rewritten from line 1 would pass for a game never seen before.
func (m Machine) markPath(file string) string {
	return filepath.Join(string(m.Home), "accepted", fmt.Sprintf("%.16x.at", sha256.Sum256([]byte(file))))
}

func (m Machine) gameAt(file string) (game events.Hash, followed bool) {
	if m.Home == "" {
		return game, false
	}
	text, err := readSmall(m.Store, m.markPath(file))
	followed = err == nil && game.UnmarshalText(text) == nil
	return game, followed
}

// wherePath is the note of the file in which a game was last followed.
func (m Machine) wherePath(game events.Hash) string { return m.acceptedPath(game) + ".where" }

// hasLost reports whether the file in which a game was followed is gone. Then a
// copy under another name is no spare: it is the game, moved or renamed.
func (m Machine) hasLost(game events.Hash) bool {
	file, err := readSmall(m.Store, m.wherePath(game))
	return m.Home != "" && err == nil && !m.Store.Exists(string(file))
}

// accepted is this machine's copy of a game, or nil if it has none.
func (m Machine) accepted(game events.Hash) (*projection.Log, error) {
	if m.Home == "" || !m.Store.Exists(m.acceptedPath(game)) {
		return nil, nil
	}
	return m.Read(m.acceptedPath(game))
}

// accept keeps a copy, and follows the game in file. The copy's lock is held.
func (m Machine) accept(file string, log *projection.Log) error {
	if err := m.Store.Write(m.acceptedPath(log.ID()), Encode(log.Lines()), Private); err != nil {
		return err
	}
	return m.mark(file, log.ID())
}

func (m Machine) mark(file string, game events.Hash) error {
	if marked, _ := m.gameAt(file); marked == game && !m.hasLost(game) {
		return nil
	}
	return errors.Join(m.Store.Write(m.markPath(file), []byte(game.String()), Private), m.Store.Write(m.wherePath(game), []byte(file), Private))
}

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
		return nil, inFile(path, err)
	}
	return log, nil
}

// withWayBack adds to the damage of a followed file how to get the game back.
func (m Machine) withWayBack(path string, err error) error {
	game, followed := m.gameAt(m.Store.Resolve(path))
	if !followed || !errors.Is(err, events.ErrBadLog) {
		return err
	}
	aside := "move the file out of its folder and "
	if !m.Store.Exists(path) {
		aside = ""
	}
	return fmt.Errorf("%w\nTo go back to the last copy that this machine accepted, %stype: scrip receive %s -g %s",
		err, aside, events.Quote(m.acceptedPath(game)), events.Quote(path))
}

func (m Machine) replaced(file string, game events.Hash, log *projection.Log) error {
	return events.Damaged(log.Lines()[0], events.Forged,
		"it is not the first line that this machine accepted here: the game was rewritten or replaced. "+
			"The accepted copy is %s. If another game is meant to be here, delete %s", m.acceptedPath(game), m.markPath(file))
}

// follow checks a postal log against the accepted copy, and moves that copy on.
func (m Machine) follow(file string, log *projection.Log, now time.Time) (checked *projection.Log, err error) {
	kept := m.acceptedPath(log.ID())
	err = m.lockedAtHome(kept, func() error {
		if lines, err := m.readLines(kept); err == nil && len(lines) == len(log.Lines()) && lines[len(lines)-1].Hash == log.Lines()[len(lines)-1].Hash {
			checked = log
			return errors.Join(m.ousted(log), m.mark(file, log.ID()))
		}
		if checked, err = m.check(log, now); err != nil || checked != log {
			// Asides that the file lacks go back into it with the next write.
			return err
		}
		return m.accept(file, log)
	})
	return checked, err
}

// check is a file's log merged with the accepted copy. A file may have lost
// asides to a crossing write, but never a move.
func (m Machine) check(log *projection.Log, now time.Time) (*projection.Log, error) {
	known, err := m.accepted(log.ID())
	if err != nil {
		return nil, err
	}
	merged, arrival, err := m.takeIn(known, log, now)
	if err != nil {
		return nil, err
	}
	lost := slices.DeleteFunc(slices.Clone(merged.Lines()), log.Has)
	if arrival == projection.Older || slices.ContainsFunc(lost, func(l *events.Line) bool { return !events.IsAside(l.Event) }) {
		return nil, &events.Damage{Kind: events.RolledBack, Line: lost[0].Seq, Reason: fmt.Sprintf(
			"the log has been rolled back: this machine had accepted this line, and it is gone. Put it back with: scrip receive %s",
			events.Quote(m.acceptedPath(log.ID())))}
	}
	return merged, nil
}

// takeIn makes every check on a copy from elsewhere. mine is nil for a new game.
func (m Machine) takeIn(mine, theirs *projection.Log, now time.Time) (merged *projection.Log, arrival projection.Arrival, err error) {
	if mine == nil {
		merged, arrival, err = theirs, projection.Taken, theirs.CheckStamps(now)
	} else {
		merged, arrival, err = mine.Merge(theirs, now)
	}
	if err == nil && merged != mine {
		err = errors.Join(m.ousted(merged), merged.Audit())
	}
	return merged, arrival, err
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

func isRollback(err error) bool {
	damage, ok := errors.AsType[*events.Damage](err)
	return ok && damage.Kind == events.RolledBack
}
