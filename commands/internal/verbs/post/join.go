package post

import (
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

var joinVerb = &verbs.Verb{Usage: words.Usage{
	Name: "join", Group: words.Posting,
	Summary: "take your seat in a postal game",
	About: `Receive the invitation first, or point -g at the shared file. Joining makes
your key if you have none, and puts its public half in the log. Players may join
in any order, without waiting for each other.`,
	Examples: []string{"join --as Bob", "join --as Bob --job doctor --email bob@example.org"},
	Flags:    verbs.JoinFlags,
}, Run: join}

func join(c *verbs.Call) error {
	s, err := c.Game()
	if err != nil {
		return err
	}
	played, err := s.Join(verbs.Seat(c))
	if err != nil || c.JSON() {
		return c.ShowPlayed(played, err)
	}
	for _, entry := range played.Entries {
		tables.Narrate(c.Out, entry)
	}
	c.AdviseOnKey()
	c.Out.Blank()
	c.ShowNext(played.Game)
	return nil
}
