package saves

import (
	"errors"
	"fmt"
	"os"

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
func Repair(path string) (done Repaired, err error) {
	file := resolve(path)
	if !exists(file) {
		return done, inFile(path, noLog())
	}
	err = locked(file, func() error {
		lines, err := readLines(file)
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
		done = Repaired{Removed: damage.Line, Lines: len(lines), Copy: spareName(path)}
		torn, err := os.ReadFile(file)
		if err != nil {
			return failure{err}
		}
		if err := writeFile(done.Copy, torn, shareable); err != nil {
			return err
		}
		return writeLines(file, lines)
	})
	return done, err
}

// spareName is a free name beside a log that does not end in .jsonl, so that the
// copy is not taken for a game.
func spareName(path string) string {
	name := path + ".torn"
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s.torn%d", path, n)
	}
	return name
}
