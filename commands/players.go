package commands

import (
	"cmp"

	"scrip/commands/internal/screen"
	"scrip/projection"
)

func init() {
	register(verb{usage: usage{
		name: "players", group: posting,
		summary: "show the players' key fingerprints and addresses",
		about: `Compare the fingerprints once with the others, by phone or in person. After
that, nobody can write a line in another's name.`,
		examples: []string{"players", "players --json"},
	}, at: true, run: viewing(showPlayers)})
}

func showPlayers(c *call, game *projection.Log) error {
	postal := game.Postal()
	if c.json() {
		return c.out.JSON(postal.Seats)
	}
	t := screen.NewTable(screen.Left("Player"), screen.Left("Key fingerprint").Whole(), screen.Left("Address"))
	for _, seat := range postal.Seats {
		name, key := string(seat.Name), seat.Fingerprint
		if seat.Name == c.me(game) {
			name += " (you)"
		}
		if game.Header().Postal {
			key = cmp.Or(key, "has not joined")
		}
		t.Row(name, key, seat.Email)
	}
	c.out.Table(t)
	c.out.Blank()
	if !game.Header().Postal {
		c.out.Say("This game is not postal, so its players have no keys.")
		return nil
	}
	tellWarnings(c.out, game)
	c.out.Say("Compare these fingerprints with the other players once, outside the game.")
	return nil
}

// tellWarnings flags each seat that was handed over without its key's consent.
func tellWarnings(out *screen.Screen, game *projection.Log) {
	for _, warning := range game.Postal().Warnings {
		out.Say("Warning: %s", warning)
	}
}
