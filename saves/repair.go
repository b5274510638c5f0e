package saves

import (
	"errors"
	"fmt"
	"io"
	"time"

	"scrip/events"
	"scrip/projection"
)

// Repaired is what Repair did.
type Repaired struct {
	// Removed is the number of the torn line, and 0 if the log was whole.
	Removed events.Seq `json:"removed"`
	// Lines is how many lines the log has now.
	Lines int `json:"lines"`
	// Copy is where the file is kept as it was.
	Copy string `json:"copy,omitzero"`
}

// Repair removes a last line that was cut off, and keeps a copy of the file. It
// mends nothing else: a log with any other damage is refused, and left alone.
func Repair(path string) (Repaired, error) { return Machine{Store: Disk{}}.Repair(path, time.Time{}) }

// Repair removes a last line that was cut off, and keeps a copy of the file.
func (m Machine) Repair(path string, _ time.Time) (done Repaired, err error) {
	file := m.Store.Resolve(path)
	if !m.Store.Exists(file) {
		return done, inFile(path, noLog())
	}
	err = m.Store.Locked(file, Shared, func() error {
		lines, err := m.readLines(file)
		damage, damaged := errors.AsType[*events.Damage](err)
		if !damaged || damage.Kind != events.Torn {
			done.Lines = len(lines)
			_, err := fold(lines, err)
			return inFile(path, err)
		}
		if len(lines) == 0 {
			damage.Reason = "the log is cut off in its first line, so there is nothing to keep; get a whole copy"
			return inFile(path, damage)
		}
		if _, err := projection.Fold(lines); err != nil {
			return inFile(path, err)
		}
		done = Repaired{Removed: damage.Line, Lines: len(lines), Copy: m.spareName(path + ".torn")}
		if err := m.copyFile(file, done.Copy, Shared); err != nil {
			return err
		}
		return m.writeLines(file, lines)
	})
	return done, err
}

// spareName is a free name: the one wanted, or that with a number. A copy of a log
// gets one that does not end in .jsonl, so that it is not taken for a game.
func (m Machine) spareName(wanted string) string {
	name := wanted
	for n := 2; m.Store.Exists(name); n++ {
		name = fmt.Sprint(wanted, n)
	}
	return name
}

func (m Machine) copyFile(from, to string, who Access) error {
	file, err := m.openLog(from)
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(file)
	if err != nil {
		return failure{err}
	}
	return m.Store.Write(to, content, who)
}
