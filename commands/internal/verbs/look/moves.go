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
	"scrip/events"
	"scrip/projection"
)

var movesVerb = &verbs.Verb{Usage: words.Usage{
	Name: "moves", Group: words.Looking, Syntax: "[VERB]",
	Summary: "list what is legal now",
	About: `The next player's moves come first, then what others may do out of turn. VERB
or --as narrows the list; in a postal game it has your own. With --json, each
"move" is a line that script accepts. "moves lay" groups the tiles by hex, and
shows how each changes the best run.`,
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
	if len(c.Args) == 1 && (!joining || !strings.EqualFold(c.Args[0], "join")) {
		m, err := moves.Find(game.Header().Title, c.Args[0])
		if err != nil {
			return err
		}
		legal = slices.DeleteFunc(legal, func(o moves.Offer) bool { return o.Verb != m.Name })
	}
	onlyLays := len(c.Args) == 1 && len(legal) > 0 && legal[0].Verb == "lay"
	switch {
	case c.JSON() && onlyLays:
		return c.Out.JSON(listedLays(game, legal))
	case c.JSON():
		return c.Out.JSON(session.Listed(legal))
	}
	c.Out.Heading("%s", session.Standing(game))
	switch you := cmp.Or(c.Me(game), game.Status().Mover); {
	case len(legal) == 0:
		c.Out.Paragraph("No such move is legal now for %s.", cmp.Or(by, "anybody"))
	case joining:
		tables.Offers(c.Out, legal, "") // Whoever has no seat yet must say which they take.
	case onlyLays:
		tables.Lays(c.Out, tables.LaysOf(game, legal), you, game.Currency())
	default:
		tables.Offers(c.Out, legal, you)
	}
	return nil
}

// listedLay is a tile as moves lay --json shows it. The runs are left out if no train could run.
type listedLay struct {
	session.ListedMove
	Hex       events.Hex    `json:"hex"`
	Cost      events.Money  `json:"cost"`
	RunBefore *events.Money `json:"run_before,omitzero"`
	RunAfter  *events.Money `json:"run_after,omitzero"`
}

func listedLays(game *projection.Log, offers []moves.Offer) (all []listedLay) {
	for _, lay := range tables.LaysOf(game, offers) {
		listed := listedLay{ListedMove: session.ListedMove{Move: lay.Line, By: lay.By, About: lay.Track}, Hex: lay.Hex.ID, Cost: lay.Cost}
		if lay.Run.Known {
			listed.RunBefore, listed.RunAfter = &lay.Run.Before, &lay.Run.After
		}
		all = append(all, listed)
	}
	return all
}
