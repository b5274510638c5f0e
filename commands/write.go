package commands

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

// write is how a command adds one event: under the log's lock it asks compose
// for the mover ("" for the default) and the event, applies and appends it, and
// then tells what happened.
func (c *call) write(compose func(*projection.Log) (events.Player, events.Event, error)) error {
	var entry projection.Entry
	game, err := c.update(func(game *projection.Log, at time.Time) error {
		by, event, err := compose(game)
		if err == nil {
			entry, err = c.say(game, at, by, event)
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.tell(game, entry)
}

// update locks the log, lets change add to it, and saves all of that or none.
func (c *call) update(change func(game *projection.Log, at time.Time) error) (*projection.Log, error) {
	path, err := c.path()
	if err != nil {
		return nil, err
	}
	at, err := now()
	if err != nil {
		return nil, err
	}
	game, err := saves.DefaultHome().Update(path, at, func(game *projection.Log) error { return change(game, at) })
	c.noteSaved(err == nil)
	return game, err
}

// say applies an event to a game in memory, signed if the game is postal.
// Every event that a command makes passes through here.
func (c *call) say(game *projection.Log, at time.Time, by events.Player, event events.Event) (projection.Entry, error) {
	if game.Header().Postal && c.key == nil {
		key, err := saves.DefaultHome().Key()
		if err != nil {
			return projection.Entry{}, err
		}
		c.key = key
	}
	return game.Play(projection.Say{By: by, Event: event, Time: at, Key: c.key})
}

// create saves a game in a log that does not exist yet.
func (c *call) create(path string, game *projection.Log) error {
	err := saves.DefaultHome().Create(path, game)
	if errors.Is(err, saves.ErrExists) {
		return words.Errorf("%s exists already, and scrip never overwrites a log. Give the new one another name.", path).
			Try("help " + c.name)
	}
	c.noteSaved(err == nil)
	return err
}

// pointTo says how to reach a log that commands would not find by themselves.
func (c *call) pointTo(path string) {
	named := os.Getenv("SCRIP_GAME")
	if named != path && (named != "" || !slices.Equal(logsIn("."), []string{filepath.Clean(path)})) {
		c.out.Say("Add -g %s to each command, or set SCRIP_GAME to that.", events.Quote(path))
	}
}
