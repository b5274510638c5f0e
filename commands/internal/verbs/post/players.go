package post

import (
	"cmp"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
)

var playersVerb = &verbs.Verb{Usage: words.Usage{
	Name: "players", Group: words.Posting,
	Summary: "show the players' key fingerprints and addresses",
	About: `Compare the fingerprints once with the others, by phone or in person. After
that, nobody can write a line in another's name.`,
	Examples: []string{"players", "players --json"},
}, At: true, Run: verbs.Viewing(showPlayers)}

func showPlayers(c *verbs.Call, game *projection.Log) error {
	postal := game.Postal()
	if c.JSON() {
		return c.Out.JSON(postal.Seats)
	}
	t := screen.NewTable(screen.Left("Player"), screen.Left("Key fingerprint").Whole(), screen.Left("Address"))
	for _, seat := range postal.Seats {
		name, key := string(seat.Name), seat.Fingerprint
		if seat.Name == c.Me(game) {
			name += " (you)"
		}
		if game.Header().Postal {
			key = cmp.Or(key, "has not joined")
		}
		t.Row(name, key, seat.Email)
	}
	c.Out.Table(t)
	c.Out.Blank()
	if !game.Header().Postal {
		c.Out.Paragraph("This game is not postal, so its players have no keys.")
		return nil
	}
	tables.Warnings(c.Out, game)
	c.Out.Paragraph("Compare these fingerprints with the other players once, outside the game.")
	return nil
}
