package commands

import (
	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

func init() {
	register(verb{usage: usage{
		name: "take-seat", group: agreeing,
		summary: "propose to hand a player's seat to your key",
		about: `For a player who has lost their key, or one who stands in for a drop-out. Run it
on the machine with the new key, which is made if there is none. All the other
players must accept, and should first check the fingerprint outside the game.

If the old key still exists it should accept too. Otherwise status and verify
flag the seat for good, and the machine with the old key refuses the game.`,
		examples: []string{"take-seat --as Bob --email bob@example.org"},
		flags:    func() []cli.Flag { return []cli.Flag{emailFlag()} },
	}, run: takeSeat})
}

func takeSeat(c *call) error {
	if c.String("as") == "" {
		return words.Errorf("Whose seat? Add --as and the player's name.").Try(c.examples[0])
	}
	email, err := emailTyped(c.Context)
	if err != nil {
		return err
	}
	c.unsent = true
	return c.write(func(game *projection.Log) (events.Player, events.Event, error) {
		by, err := player(game, c.String("as"))
		if err != nil {
			return "", nil, err
		}
		if c.key, err = saves.DefaultHome().MakeKey(); err != nil {
			return "", nil, err
		}
		return by, &events.Proposal{Key: c.key.Public(), Email: email}, nil
	})
}
