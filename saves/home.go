package saves

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"scrip/projection"
)

// Home is the folder of a user's key and settings, and of the last copy of each
// postal game that this machine accepted. It is made when first needed.
type Home string

// DefaultHome is SCRIP_HOME, or else "scrip" in the user's config folder. It is
// empty if there is neither, which only a postal game minds.
func DefaultHome() Home {
	if dir := os.Getenv("SCRIP_HOME"); dir != "" {
		return Home(dir)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return Home(filepath.Join(config, "scrip"))
}

// prepare makes the folder for a file of the home, private to its owner.
func (h Home) prepare(file string) error {
	if h == "" {
		return failed("there is no folder for your key: set SCRIP_HOME")
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return failed("cannot use %s as SCRIP_HOME: %w", h, err)
	}
	return nil
}

// Create writes a new log, and never over a file.
func (h Home) Create(path string, log *projection.Log) error {
	file := resolve(path)
	return locked(file, func() error {
		if exists(file) {
			return fmt.Errorf("%s: %w", path, ErrExists)
		}
		return h.store(file, log)
	})
}

// Open reads a log. A postal game that this machine follows in that file is also
// checked as Receive would check it, against the copy last accepted.
func (h Home) Open(path string, now time.Time) (*projection.Log, error) {
	log, err := h.open(path, now, reading)
	if isRollback(err) {
		// Another scrip may have written both, between our reading one and the other.
		return h.open(path, now, reading)
	}
	return log, err
}

// Update opens a log under a lock, lets change play on it, and writes all the
// new lines or, if anything fails, none.
func (h Home) Update(path string, now time.Time, change func(*projection.Log) error) (*projection.Log, error) {
	file := resolve(path)
	if !exists(file) {
		return nil, inFile(path, noLog())
	}
	var log *projection.Log
	err := locked(file, func() (err error) {
		if log, err = h.open(path, now, writing); err != nil {
			return err
		}
		before := len(log.Lines())
		if err := change(log); err != nil || len(log.Lines()) == before {
			return err
		}
		return h.store(file, log)
	})
	if err != nil {
		return nil, err
	}
	return log, nil
}

// store writes a log whose lock is held, and notes that this machine accepted it.
func (h Home) store(file string, log *projection.Log) error {
	if log.Header().Postal {
		if err := h.prepare(h.acceptedPath(log.ID())); err != nil {
			return err
		}
	}
	if err := writeLines(file, log.Lines()); err != nil {
		return err
	}
	// The move has landed and must be acknowledged. If the home cannot be written,
	// its copy is only behind, and the next reading brings it up to date.
	if log.Header().Postal {
		_ = locked(h.acceptedPath(log.ID()), func() error { return h.accept(file, log) })
	} else if _, followed := h.gameAt(file); followed {
		_ = os.Remove(h.markPath(file))
	}
	return nil
}
