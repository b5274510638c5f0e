package commands

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

func init() {
	register(verb{usage: usage{
		name: "games", group: posting, args: "[DIR]",
		summary:  "list your games, who is holding each up, and for how long",
		about:    "It looks in DIR, or in this folder, and in the folders directly inside it.",
		examples: []string{"games", "games ~/Dropbox/games"},
	}, run: listGames})
}

// listed is a game as games --json shows it.
type listed struct {
	Game       string          `json:"game"`
	Title      events.Title    `json:"title,omitzero"`
	Lines      int             `json:"lines,omitzero"`
	Over       bool            `json:"over"`
	Winners    []events.Player `json:"winners"`
	WaitingFor []events.Player `json:"waiting_for"`
	Since      time.Time       `json:"since,omitzero"`
	Seconds    int64           `json:"waiting_seconds"`
	You        events.Player   `json:"you,omitzero"`
	YourTurn   bool            `json:"your_turn"`
	Error      *complaint      `json:"error,omitzero"`
}

func listGames(c *call) error {
	if err := c.counted(c.args, 0, 1); err != nil {
		return err
	}
	folder := filepath.Clean(strings.Join(c.args, ""))
	paths, err := logsUnder(folder)
	if err != nil {
		return words.Errorf("The folder cannot be read: %v.", err).Try("games")
	}
	at, err := now()
	if err != nil {
		return err
	}
	var all []listed
	for _, path := range paths {
		if game, err := openLog(path); err != nil {
			all = append(all, listed{Game: path, Error: new(complaintOf(err))})
		} else {
			all = append(all, c.listing(path, game, at))
		}
	}
	if c.json() {
		return c.out.JSON(all)
	}
	if len(all) == 0 {
		c.out.Say("There are no games (*.jsonl) in %q or the folders inside it.", folder)
	}
	c.tellGames(all)
	return nil
}

func logsUnder(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	paths := logsIn(folder)
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' {
			paths = append(paths, logsIn(filepath.Join(folder, name))...)
		}
	}
	return paths, err
}

func (c *call) listing(path string, game *projection.Log, at time.Time) listed {
	status := game.Status()
	l := listed{Game: path, Title: status.Title, Lines: len(game.Lines()), Over: status.Over, Winners: status.Winners, You: c.me(game)}
	if named, err := c.you(game); err == nil {
		l.You = named
	}
	l.YourTurn = needs(game, l.You)
	if l.WaitingFor, l.Since = game.Awaited(); !l.Over {
		l.Seconds = max(0, at.Unix()-l.Since.Unix())
	}
	return l
}

func (c *call) tellGames(all []listed) {
	t := screen.NewTable(screen.Left("Log"), screen.Left("Title"), screen.Right("Lines"),
		screen.Left("Waiting for"), screen.Right("How long"), screen.Left(""))
	for _, l := range all {
		switch {
		case l.Error != nil:
			t.Row(l.Game, "", "", "", "", "BAD")
			c.errs.Say("%s: %s", l.Game, strings.TrimPrefix(l.Error.Message, l.Game+": "))
		case l.Over:
			t.Row(l.Game, titleLabel(l.Title), prose.Grouped(l.Lines), "", "", "won by "+prose.List(l.Winners, "and"))
		default:
			mark := ""
			if l.YourTurn {
				mark = "your turn"
			}
			t.Row(l.Game, titleLabel(l.Title), prose.Grouped(l.Lines), prose.List(l.WaitingFor, "and"), howLong(l.Seconds), mark)
		}
	}
	c.out.Table(t)
}

func howLong(seconds int64) string {
	switch minutes := seconds / 60; {
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	case minutes < 48*60:
		return prose.Count(int(minutes/60), "hour")
	default:
		return prose.Count(int(minutes/(24*60)), "day")
	}
}
