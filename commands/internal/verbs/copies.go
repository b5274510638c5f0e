package verbs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"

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
		return c.mergeMails(c.In, merged)
	}
	if info, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return nil, &events.Damage{Kind: events.Missing, Reason: "there is no such file"}
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, session.SystemError(err)
	}
	defer file.Close()
	return c.mergeMails(file, merged)
}

// mergeMails takes from a mailbox of several games the one that the command is for.
func (c *Call) mergeMails(in io.Reader, merged *projection.Log) (*projection.Log, error) {
	own := sync.OnceValue(func() (games []events.Hash) {
		paths := LogsIn(".")
		if named := c.String("game"); named != "" {
			paths = []string{named}
		}
		for _, path := range paths {
			if game, err := c.Saves.Read(path); err == nil {
				games = append(games, game.ID())
			}
		}
		return games
	})
	merged, passed, err := c.ReadMails(in, merged, func(game events.Hash) bool { return slices.Contains(own(), game) })
	for _, sentence := range passed {
		c.Errs.Paragraph("%s", sentence)
	}
	return merged, err
}
