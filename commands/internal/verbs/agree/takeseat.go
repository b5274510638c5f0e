package agree

import (
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

var takeSeatVerb = &verbs.Verb{Usage: words.Usage{
	Name: "take-seat", Group: words.Agreeing,
	Summary: "propose to hand a player's seat to your key",
	About: `For a player who has lost their key, or one who stands in for a drop-out. Run it
on the machine with the new key, which is made if there is none. All the other
players must accept, and should first check the fingerprint outside the game.

If the old key still exists it should accept too. Otherwise status and verify
flag the seat for good, and the machine with the old key refuses the game.`,
	Examples: []string{"take-seat --as Bob --email bob@example.org"},
	Flags:    []words.Flag{verbs.EmailFlag},
}, Run: takeSeat}

func takeSeat(c *verbs.Call) error {
	if c.String("as") == "" {
		return words.Errorf("Whose seat? Add --as and the player's name.").Try(c.Examples[0])
	}
	s, err := c.Game()
	if err != nil {
		return err
	}
	c.Unsent = true
	return c.ShowPlayed(s.TakeSeat(verbs.Seat(c)))
}
