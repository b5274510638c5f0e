package commands

import (
	"github.com/urfave/cli/v2"

	"scrip/projection"
)

func init() {
	register(verb{usage: usage{
		name: "status", group: looking,
		summary:  "show the position, who is next and what they can type",
		examples: []string{"status", "status --at 40", "status --json", "status --watch"},
		flags: func() []cli.Flag {
			return []cli.Flag{&cli.BoolFlag{Name: "watch", Usage: "first wait until a shared game needs you, or is over"}}
		},
	}, at: true, run: watching(showStatus)})
	register(verb{usage: usage{
		name: "prices", group: looking,
		summary:  "show what each stock costs",
		examples: []string{"prices", "prices --at 40"},
	}, at: true, run: viewing(byFamily)})
	register(verb{usage: usage{
		name: "holdings", group: looking,
		summary:  "show each player's cash, shares and worth",
		examples: []string{"holdings"},
	}, at: true, run: viewing(byFamily)})
	register(verb{usage: usage{
		name: "board", group: looking,
		summary:  "show the board and what stands on it",
		examples: []string{"board"},
	}, at: true, run: viewing(byFamily)})
}

func showStatus(c *call, game *projection.Log) error {
	if c.json() {
		return c.out.JSON(c.stateOf(game))
	}
	if err := byFamily(c, game); err != nil {
		return err
	}
	c.out.Blank()
	c.whatNext(game)
	return nil
}
