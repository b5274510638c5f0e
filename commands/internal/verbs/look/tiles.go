package look

import (
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
)

var tilesVerb = &verbs.Verb{Usage: words.Usage{
	Name: "tiles", Group: words.Looking,
	Summary:  "list the tiles, how many are left and what each upgrades to",
	About:    `Whether a tile fits one place also depends on that hex: "hex H10" says so.`,
	Examples: []string{"tiles", "tiles --at OR4.2 --json"},
}, At: true, Run: verbs.Viewing(showTiles)}

func showTiles(c *verbs.Call, game *projection.Log) error {
	rail, err := railwayOf(c.Name, game)
	if err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(session.Tiles(rail))
	}
	tables.Tiles(c.Out, session.Tiles(rail))
	return nil
}
