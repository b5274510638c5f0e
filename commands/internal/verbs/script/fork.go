package script

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
	"scrip/projection/view"
)

var forkVerb = &verbs.Verb{Usage: words.Usage{
	Name: "fork", Group: words.Scripting, Syntax: "[FILE]",
	Summary: "copy a game to a new log, for a what-if",
	About: `Without FILE, game.jsonl at line 40 becomes game-at-40.jsonl. A postal game's
copy is unsigned and has table dice, so that you can move for everybody.`,
	Examples: []string{"fork --at 40 what-if.jsonl"},
	Flags:    []words.Flag{verbs.OutputFlag("the same as `FILE`")},
}, At: true, Run: verbs.Viewing(fork)}

func fork(c *verbs.Call, game *projection.Log) error {
	if err := c.Counted(c.Args, 0, 1); err != nil {
		return err
	}
	from, err := c.Path()
	if err != nil {
		return err
	}
	at := len(game.Lines())
	path := cmp.Or(strings.Join(c.Args, ""), c.String("output"),
		fmt.Sprintf("%s-at-%d.jsonl", strings.TrimSuffix(from, filepath.Ext(from)), at))
	copied, err := session.WhatIf(game)
	if err != nil {
		return err
	}
	if err := c.Create(path, copied); err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(struct {
			Game  string      `json:"game"`
			State view.Status `json:"state"`
		}{path, copied.Status()})
	}
	c.Out.Paragraph("Copied %s up to line %d to %s.", from, at, path)
	c.PointTo(path)
	c.Out.Blank()
	c.ShowNext(copied)
	return nil
}
