package commands

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"scrip/projection"
	"scrip/saves/site"
)

func init() {
	register(verb{usage: usage{
		name: "export", group: exchanging,
		summary: "write the game as a file for 18xx.games",
		about: `The file goes to stdout unless -o names one. The site has no house rules, so a
game is refused if one of its own made a difference, and that rule is named.`,
		examples: []string{"export -o game.json", "export --at 120"},
		flags: func() []cli.Flag {
			return []cli.Flag{outputFlag("write it to `FILE` (- for stdout)")}
		},
	}, at: true, run: viewing(export)})
}

func export(c *call, game *projection.Log) error {
	text, err := site.Export(game)
	if err != nil {
		return err
	}
	file := cmp.Or(c.String("output"), "-")
	if err := c.writeOutput(file, text, ".json"); err != nil || file == "-" {
		return err
	}
	if c.json() {
		return c.out.JSON(map[string]string{"file": file})
	}
	c.out.Say("Wrote %s. On 18xx.games, choose New Game and then Import hotseat game.", file)
	return nil
}
