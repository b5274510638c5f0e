package commands

import (
	"time"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
	"scrip/variants"
)

func init() {
	register(verb{usage: usage{
		name: "join", group: posting,
		summary: "take your seat in a postal game",
		about: `Receive the invitation first, or point -g at the shared file. Joining makes
your key if you have none, and puts its public half in the log. Players may join
in any order, without waiting for each other.`,
		examples: []string{"join --as Bob", "join --as Bob --job doctor --email bob@example.org"},
		flags:    joinFlags,
	}, run: join})
}

func joinFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "job", Usage: "in postal Stock Market, the `NAME` of your first job"},
		emailFlag(),
	}
}

func emailFlag() cli.Flag {
	return &cli.StringFlag{Name: "email", Usage: "in a postal game, the `ADDRESS` that the others mail you at"}
}

// emailTyped reads --email, which may be left out.
func emailTyped(flags *cli.Context) (string, error) {
	if flags.String("email") == "" {
		return "", nil
	}
	address, err := mail.ParseAddress(flags.String("email"))
	if err != nil {
		return "", words.Errorf("%v.", err)
	}
	return address, nil
}

func join(c *call) error {
	var said []projection.Entry
	game, err := c.update(func(game *projection.Log, at time.Time) error {
		by, err := c.joiner(game)
		if err == nil {
			said, err = c.seat(game, at, by, c.Context)
		}
		return err
	})
	if err != nil {
		return err
	}
	if c.json() {
		return c.tell(game, said[0])
	}
	for _, entry := range said {
		narrate(c.out, entry)
	}
	c.tellKeyCare()
	c.out.Blank()
	c.whatNext(game)
	return nil
}

// joiner is who --as names. It may be left out when only one seat is free.
func (c *call) joiner(game *projection.Log) (events.Player, error) {
	by, err := c.you(game)
	switch free := game.Absent(); {
	case err != nil || by != "" || len(free) == 0:
		return by, err
	case len(free) == 1:
		return free[0], nil
	default:
		return "", words.Errorf("Which player are you: %s?", prose.List(free, "or")).Try("join --as " + events.Quote(string(free[0])))
	}
}

// seat joins a player, with the job and the address that joinFlags give.
func (c *call) seat(game *projection.Log, at time.Time, by events.Player, flags *cli.Context) (said []projection.Entry, err error) {
	email, err := emailTyped(flags)
	if err != nil {
		return nil, err
	}
	toSay := []events.Event{&events.Join{Email: email}}
	if flags.IsSet("job") {
		if title := game.Header().Title; title != variants.StockMarket {
			return nil, words.Errorf("There are no jobs in %s. Leave out --job.", title)
		}
		job, err := jobNamed(game, flags.String("job"))
		if err != nil {
			return nil, err
		}
		toSay = append(toSay, &events.Job{Job: job})
	}
	if game.Header().Postal {
		if c.key, err = saves.DefaultHome().MakeKey(); err != nil {
			return nil, err
		}
	}
	for _, event := range toSay {
		entry, err := c.say(game, at, by, event)
		if err != nil {
			return nil, err
		}
		said = append(said, entry)
	}
	return said, nil
}

func (c *call) tellKeyCare() {
	c.out.Say("Back up your key (%s), and compare fingerprints with the others outside the game (%s).", c.command("key"), c.command("players"))
}
