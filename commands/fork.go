package commands

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

func init() {
	register(verb{usage: usage{
		name: "fork", group: scripting, args: "[FILE]",
		summary: "copy a game to a new log, for a what-if",
		about: `Without FILE, game.jsonl at line 40 becomes game-at-40.jsonl. A postal game's
copy is unsigned and has table dice, so that you can move for everybody.`,
		examples: []string{"fork --at 40 what-if.jsonl"},
		flags: func() []cli.Flag {
			return []cli.Flag{outputFlag("the same as `FILE`")}
		},
	}, at: true, run: viewing(fork)})
}

func fork(c *call, game *projection.Log) error {
	if err := c.counted(c.args, 0, 1); err != nil {
		return err
	}
	from, err := c.path()
	if err != nil {
		return err
	}
	at := len(game.Lines())
	path := cmp.Or(strings.Join(c.args, ""), c.String("output"),
		fmt.Sprintf("%s-at-%d.jsonl", strings.TrimSuffix(from, filepath.Ext(from)), at))
	copied, err := whatIf(game)
	if err != nil {
		return err
	}
	if err := c.create(path, copied); err != nil {
		return err
	}
	if c.json() {
		return c.out.JSON(struct {
			Game  string      `json:"game"`
			State view.Status `json:"state"`
		}{path, copied.Status()})
	}
	c.out.Say("Copied %s up to line %d to %s.", from, at, path)
	c.pointTo(path)
	c.out.Blank()
	c.whatNext(copied)
	return nil
}

// whatIf is a copy to try things on. A postal game's is unsigned and has an id
// of its own, since a second signed move would be proof of cheating.
func whatIf(game *projection.Log) (*projection.Log, error) {
	if !game.Header().Postal {
		return game, nil
	}
	header, says := game.Retell()
	header.Nonce = events.NewNonce()
	copied, err := projection.Begin(header, projection.Say{Time: game.Lines()[0].Time})
	for i := 0; err == nil && i < len(says); i++ {
		_, err = copied.Play(says[i])
	}
	return copied, err
}
