package look

import (
	"cmp"
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
)

var movesVerb = &verbs.Verb{Usage: words.Usage{
	Name: "moves", Group: words.Looking, Syntax: "[VERB]",
	Summary: "list what is legal now",
	About: `The next player's moves come first, then what others may do out of turn. VERB
or --as narrows the list; in a postal game it has your own. With --json, each
"move" is a line that script accepts.`,
	Examples: []string{"moves", "moves sell", "moves --json"},
}, At: true, Run: verbs.Viewing(showMoves)}

func showMoves(c *verbs.Call, game *projection.Log) error {
	if err := c.Counted(c.Args, 0, 1); err != nil {
		return err
	}
	by, err := c.You(game, c.String("as"))
	if err != nil {
		return err
	}
	at := game.Clock()
	if !c.IsSet("at") && c.Draft == nil {
		at = c.Now()
	}
	legal, joining := session.JoinOffers(game, by), true
	if len(legal) == 0 {
		legal, joining = session.OffersAt(game, by, at), false
	}
	if len(c.Args) == 1 && !(joining && strings.EqualFold(c.Args[0], "join")) {
		m, err := moves.Find(game.Header().Title, c.Args[0])
		if err != nil {
			return err
		}
		legal = slices.DeleteFunc(legal, func(o moves.Offer) bool { return o.Verb != m.Name })
	}
	if c.JSON() {
		return c.Out.JSON(session.Listed(legal))
	}
	status := game.Status()
	c.Out.Heading("%s", session.Standing(game))
	if len(legal) == 0 {
		c.Out.Paragraph("No such move is legal now for %s.", cmp.Or(by, "anybody"))
		return nil
	}
	you := cmp.Or(c.Me(game), status.Mover)
	if joining {
		you = ""
	}
	tables.Offers(c.Out, legal, you)
	return nil
}
