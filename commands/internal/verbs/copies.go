package verbs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection"
)

// ReadCopies reads logs and saved mails, and merges the logs in them into one.
func (c *Call) ReadCopies(names ...string) (merged *projection.Log, err error) {
	for _, name := range names {
		if merged, err = c.mergeCopy(name, merged); err != nil {
			// The usual hints are about mending the player's own log.
			bad := session.ProblemOf(fmt.Errorf("%s: %w", name, err))
			bad.Hint, bad.Fork = "", nil
			return nil, &bad
		}
	}
	return merged, nil
}

func (c *Call) mergeCopy(name string, merged *projection.Log) (*projection.Log, error) {
	if name == "-" {
		return c.ReadCopy(c.In, merged)
	}
	if info, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return nil, &events.Damage{Kind: events.Missing, Reason: "there is no such file"}
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, session.SystemError(err)
	}
	defer file.Close()
	return c.ReadCopy(file, merged)
}
