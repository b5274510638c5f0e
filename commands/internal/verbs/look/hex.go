package look

import (
	"cmp"
	"fmt"
	"strings"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

var hexVerb = &verbs.Verb{Usage: words.Usage{
	Name: "hex", Group: words.Looking, Syntax: "HEX [TILE]",
	Summary: "show a hex of a rail map, and the tiles that can go on it",
	About: `Each legal tile and rotation is listed with its cost and where its track leads.
If nobody may build there now, the tiles that fit in this phase are listed.
With TILE, it lists that one alone, or says why it does not fit.
-o draws each in place instead, with the command that lays it.`,
	Examples: []string{"hex H10", "hex H10 14", "hex H10 -o hex.svg"},
	Flags:    []words.Flag{verbs.PictureFlag()},
}, At: true, Run: verbs.Viewing(showHex)}

// railwayOf is the rail side of a game, for a verb or a flag that only rail titles have.
func railwayOf(what string, game *projection.Log) (projection.Railway, error) {
	rail, ok := game.Railway()
	if !ok {
		return rail, words.Errorf("%s is for the rail titles, and this is %s.", what, session.TitleLabel(game.Header().Title)).Try("board")
	}
	return rail, nil
}

func showHex(c *verbs.Call, game *projection.Log) error {
	rail, err := railwayOf(c.Name, game)
	if err := cmp.Or(err, c.Counted(c.Args, 1, 2)); err != nil {
		return err
	}
	id, err := moves.HexNamed(rail, c.Args[0])
	if err != nil {
		return err
	}
	var tile events.Tile
	if len(c.Args) == 2 {
		if tile, err = words.Exact("tile", strings.TrimPrefix(c.Args[1], "#"), rail.Names().Tiles); err != nil {
			return words.WithHint(err, "tiles")
		}
	}
	hex, err := session.HexOf(game, id, tile)
	if err != nil {
		return err
	}
	if c.IsSet("output") {
		return c.WritePicture(draw.Lays(game.Position, hex.HexOptions), verbs.PictureCaption(game)+": "+laysCaption(hex.HexOptions), "hex.svg")
	}
	if c.JSON() {
		return c.Out.JSON(hex)
	}
	tables.Hex(c.Out, hex, game.Currency())
	return nil
}

func laysCaption(hex view.HexOptions) string {
	switch {
	case len(hex.Lays) == 0:
		return fmt.Sprintf("no tile fits %s", hex.ID)
	case hex.Lays[0].Move == "":
		return fmt.Sprintf("what fits %s, where nobody may build now", hex.ID)
	}
	return fmt.Sprintf("what may be laid on %s", hex.ID)
}
