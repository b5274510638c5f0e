package commands

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"scrip/events"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
)

// readCopy reads logs and saved mails, and merges the logs in them into one.
func (c *call) readCopy(names ...string) (merged *projection.Log, err error) {
	at, err := now()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		logs, err := c.logsSent(name)
		for i := 0; i < len(logs) && err == nil; i++ {
			var game *projection.Log
			if game, err = saves.Parse(bytes.NewReader(logs[i])); err == nil && merged != nil {
				game, _, err = merged.Merge(game, at)
			}
			merged = game
		}
		if err != nil {
			// The usual hints are about mending the player's own log.
			bad := &fault{complaintOf(fmt.Errorf("%s: %w", name, err))}
			bad.Hint, bad.Fork = "", nil
			return nil, bad
		}
	}
	return merged, nil
}

func (c *call) logsSent(name string) ([][]byte, error) {
	in := c.in
	if name != "-" {
		if info, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
			return nil, &events.Damage{Kind: events.Missing, Reason: "there is no such file"}
		}
		file, err := os.Open(name)
		if err != nil {
			return nil, systemError(err)
		}
		defer file.Close()
		in = file
	}
	logs, err := mail.Logs(in)
	if err != nil && !errors.Is(err, events.ErrBadLog) {
		err = systemError(err)
	}
	return logs, err
}

// pathBeside is the player's own log, when other copies may lie beside it. Among
// several it is the one of the same game as theirs, if that is given.
func (c *call) pathBeside(copies []string, theirs *projection.Log) (string, error) {
	own := slices.DeleteFunc(logsIn("."), func(path string) bool {
		return slices.ContainsFunc(copies, func(name string) bool { return sameFile(path, name) })
	})
	if len(own) > 1 && theirs != nil && c.String("game") == "" {
		own = slices.DeleteFunc(own, func(path string) bool {
			game, err := saves.Read(path)
			return err != nil || game.ID() != theirs.ID()
		})
	}
	if len(own) == 1 && c.String("game") == "" {
		return own[0], nil
	}
	return c.path()
}

func sameFile(a, b string) bool {
	one, errA := os.Stat(a)
	other, errB := os.Stat(b)
	return cmp.Or(errA, errB) == nil && os.SameFile(one, other)
}
