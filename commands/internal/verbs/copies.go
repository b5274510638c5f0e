package verbs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection"
)

// ReadCopies reads logs, saved mails and turn codes, and merges the copies in them into one.
func (c *Call) ReadCopies(names ...string) (merged *projection.Log, err error) {
	waiting := slices.Clone(names)
	for retries := len(names) * (len(names) - 1); len(waiting) > 0; waiting = waiting[1:] {
		name := waiting[0]
		longer, err := c.mergeCopy(name, merged)
		if err == nil {
			merged = longer
			continue
		}
		bad := session.ProblemOf(fmt.Errorf("%s: %w", CopyName(name), err))
		if bad.Damage == events.Behind && name != "-" && len(waiting) > 1 && retries > 0 {
			// Another of the files may bring the lines that this code follows.
			waiting, retries = append(waiting, name), retries-1
			continue
		}
		// The usual hints are about mending the player's own log.
		if bad.Hint = ""; bad.Fork != nil && len(names) > 1 {
			bad.Hint = c.Name + " " + events.Quote(names[0])
			bad.Message += "\nTake the files in one at a time."
		}
		bad.Fork = nil
		return nil, &bad
	}
	return merged, nil
}

// isCode reports whether an argument is a turn code or its link, and not a file's name.
func isCode(argument string) bool {
	_, err := os.Stat(argument)
	return err != nil && (strings.HasPrefix(argument, "scrip1.") || strings.Contains(argument, "#scrip1."))
}

// CopyName is how a message names an argument that gives a copy.
func CopyName(argument string) string {
	if isCode(argument) {
		return "That code"
	}
	return argument
}

func (c *Call) mergeCopy(name string, merged *projection.Log) (*projection.Log, error) {
	if name == "-" {
		return c.mergeMails(c.In, merged)
	}
	if isCode(name) {
		return c.mergeMails(strings.NewReader(name), merged)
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
	own := sync.OnceValue(func() map[events.Hash]string {
		paths := LogsIn(".")
		if named := c.String("game"); named != "" {
			paths = []string{named}
		}
		logs := map[events.Hash]string{}
		for _, path := range paths {
			if game, err := c.Saves.Read(path); err == nil {
				logs[game.ID()] = path
			}
		}
		return logs
	})
	merged, passed, err := c.ReadMails(in, merged, func(game events.Hash) string { return own()[game] })
	for _, sentence := range passed {
		c.Errs.Paragraph("%s", sentence)
	}
	return merged, err
}
