package exchange

import (
	"cmp"

	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
	"scrip/saves/site"
)

var exportVerb = &verbs.Verb{Usage: words.Usage{
	Name: "export", Group: words.Exchanging,
	Summary: "write the game as a file for 18xx.games",
	About: `The file goes to stdout unless -o names one. The site has no house rules, so a
game is refused if one of its own made a difference, and that rule is named.`,
	Examples: []string{"export -o game.json", "export --at 120"},
	Flags:    []words.Flag{verbs.OutputFlag("write it to `FILE` (- for stdout)")},
}, At: true, Run: verbs.Viewing(export)}

func export(c *verbs.Call, game *projection.Log) error {
	text, err := site.Export(game)
	if err != nil {
		return err
	}
	file := cmp.Or(c.String("output"), "-")
	if err := c.WriteOutput(file, text, ".json"); err != nil || file == "-" {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(map[string]string{"file": file})
	}
	c.Out.Paragraph("Wrote %s. On 18xx.games, choose New Game and then Import hotseat game.", file)
	return nil
}
