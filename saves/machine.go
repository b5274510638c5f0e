package saves

import (
	"fmt"
	"slices"
	"time"

	"scrip/events"
	"scrip/projection"
)

// Machine is all that one player keeps: logs and, in the folder Home of the same
// store, a key and the last accepted copy of each postal game.
type Machine struct {
	Store Store
	Home  Home
	// Warn, if it is set, hears in sentences of what the player should know though
	// nothing has failed, such as a stamp that is far past the last.
	Warn func(string)
	// AnyStamp takes in lines that are stamped in the future, which are otherwise refused.
	AnyStamp bool
}

// lockedAtHome locks a file of the home, which is made when first needed.
func (m Machine) lockedAtHome(file string, work func() error) error {
	if m.Home == "" {
		return failed("there is no folder for your key: set SCRIP_HOME")
	}
	return m.Store.Locked(file, Private, work)
}

// Create writes a new log, and never over a file.
func (m Machine) Create(path string, log *projection.Log) error {
	file := m.Store.Resolve(path)
	return m.Store.Locked(file, Shared, func() error {
		if m.Store.Exists(file) {
			return fmt.Errorf("%s: %w", path, ErrExists)
		}
		return m.store(file, log)
	})
}

// Open reads a log. A postal game that this machine follows in that file is also
// checked as Receive would check it, against the copy last accepted.
func (m Machine) Open(path string, now time.Time) (*projection.Log, error) {
	log, err := m.open(path, now, reading)
	if isDamage(err, events.RolledBack) {
		// Another scrip may have written both, between our reading one and the other.
		return m.open(path, now, reading)
	}
	return log, err
}

// Update opens a log under a lock, lets change play on it, and writes all the
// new lines or, if anything fails, none.
func (m Machine) Update(path string, now time.Time, change func(*projection.Log) error) (*projection.Log, error) {
	file := m.Store.Resolve(path)
	if !m.Store.Exists(file) {
		return nil, m.withWayBack(path, inFile(path, noLog()))
	}
	var log *projection.Log
	err := m.Store.Locked(file, Shared, func() (err error) {
		if log, err = m.open(path, now, writing); err != nil {
			return err
		}
		before := len(log.Lines())
		if err := change(log); err != nil || len(log.Lines()) == before {
			return err
		}
		m.warnOfLeap(log, before)
		for _, line := range log.Lines()[before:] {
			if join, ok := line.Event.(*events.Join); ok {
				m.noteJoin(log.ID(), join.Key)
			}
		}
		if err = m.store(file, log); err == nil {
			m.noteOwnLines(log, before)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return log, nil
}

// store writes a log whose lock is held, and notes that this machine accepted it.
func (m Machine) store(file string, log *projection.Log) error {
	if log.Header().Postal {
		// A home that cannot be used is found out before the move lands.
		if err := m.lockedAtHome(m.acceptedPath(log.ID()), func() error { return nil }); err != nil {
			return err
		}
	}
	disk, onDisk := m.Store.(Disk)
	linked := onDisk && disk.HardLinked(file)
	if err := m.writeLines(file, log.Lines()); err != nil {
		return err
	}
	if linked {
		m.warn("%s was a hard link, which a write splits: its other name still has the old lines. To share a log, use a symbolic link.", file)
	}
	m.remember(file, log)
	return nil
}

// remember notes that this machine accepted the log in a file. A move that has
// landed must be acknowledged, so this cannot fail: if the home cannot be written,
// its copy is only behind, and the next reading brings it up to date.
func (m Machine) remember(file string, log *projection.Log) {
	if log.Header().Postal {
		_ = m.lockedAtHome(m.acceptedPath(log.ID()), func() error { return m.accept(file, log) })
	} else if _, followed := m.gameAt(file); followed {
		_ = m.Store.Remove(m.markPath(file))
	}
}

func (m Machine) writeLines(file string, lines []*events.Line) error {
	text := Encode(lines)
	if len(text) > maxLogBytes {
		return failed("%s: the log would grow past its limit of %d MiB", file, maxLogBytes>>20)
	}
	return m.Store.Write(file, text, Shared)
}

// Encode is a log's text: UTF-8, one line of JSON for each, ending in LF.
func Encode(lines []*events.Line) []byte {
	const usualLine = 320
	text := make([]byte, 0, usualLine*len(lines))
	for i, line := range lines {
		if room := cap(text) - len(text); i > 0 && room < len(text)/i {
			// Growing by small steps would leave several times a long log as garbage.
			text = slices.Grow(text, min((len(lines)-i)*(len(text)/i+1), maxLogBytes))
		}
		text = append(line.Append(text), '\n')
	}
	return text
}
