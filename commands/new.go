package commands

import (
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
	"scrip/variants"
)

func init() {
	register(verb{usage: usage{
		name: "new", group: starting, args: "[TITLE]",
		summary: "start a game in a new log",
		about: `TITLE is stock-market, unless it or the variant says otherwise; "scrip variants"
lists the titles. Players sit in the order given. The log is game.jsonl, or what
-g names, and is never overwritten.`,
		examples: []string{
			"new --players Ann,Bob,Cy",
			"new --players Ann,Bob --variant quick --dice table -g friday.jsonl",
			"new 1830 --players Ann,Bob,Cy --set round_limit=8",
			"new --postal --players Ann,Bob,Cy --as Ann --email ann@example.org",
		},
		flags: newFlags,
	}, run: runNew})
}

func newFlags() []cli.Flag {
	return append(append(variantFlags(), joinFlags()...),
		&cli.StringFlag{Name: "players", Usage: "the `NAMES` of the players, with commas between"},
		&cli.StringFlag{Name: "dice", Usage: "`seeded|table`: scrip throws (default), or you type in real dice"},
		seedFlag(),
		&cli.BoolFlag{Name: "own-draw", Usage: "leave a title's draw at set-up to be typed in, with roll"},
		&cli.BoolFlag{Name: "postal", Usage: "sign every line and seal the dice, to play by mail"})
}

func playerList(typed string) (players []events.Player) {
	for name := range strings.SplitSeq(typed, ",") {
		players = append(players, events.Player(strings.TrimSpace(name)))
	}
	return players
}

// newGame makes a game in memory.
func (c *call) newGame(o newOrder, at time.Time) (*projection.Log, error) {
	request, err := o.request()
	if err != nil {
		return nil, err
	}
	if !o.IsSet("players") {
		return nil, words.Errorf("Who is playing? Name the players in seat order.").
			Try(strings.Join(slices.Concat([]string{"new"}, o.args, []string{"--players Ann,Bob,Cy"}), " "))
	}
	request.Players = playerList(o.String("players"))
	header, err := variants.Resolve(request)
	if err != nil {
		return nil, err
	}
	header.Nonce = events.NewNonce()
	if err := o.chooseDice(header); err != nil {
		return nil, withHint(err, "help new")
	}
	if header.Postal {
		return c.newPostal(header, o, at)
	}
	if o.IsSet("job") || o.IsSet("email") {
		return nil, words.Errorf("--job and --email are for the player who starts a game with --postal.").Try("help new")
	}
	if o.Bool("own-draw") {
		return projection.Begin(header, projection.Say{Time: at})
	}
	return projection.New(header, projection.Say{Time: at})
}

// newPostal makes a game that its founder has signed and joined.
func (c *call) newPostal(header *events.Header, o newOrder, at time.Time) (*projection.Log, error) {
	if o.as == "" {
		return nil, words.Errorf("Which player are you? Add --as and your name.").Try("help new")
	}
	founder, err := words.Match("player", o.as, header.Players)
	if err != nil {
		return nil, err
	}
	if c.key, err = saves.DefaultHome().MakeKey(); err != nil {
		return nil, err
	}
	game, err := projection.New(header, projection.Say{By: founder, Time: at, Key: c.key})
	if err != nil {
		return nil, err
	}
	_, err = c.seat(game, at, founder, o.Context)
	return game, err
}

func runNew(c *call) error {
	at, err := now()
	if err != nil {
		return err
	}
	game, err := c.newGame(newOrder{Context: c.Context, args: c.args, as: c.String("as")}, at)
	if err != nil {
		return err
	}
	if err := c.create(c.newPath(), game); err != nil {
		return err
	}
	if c.json() {
		return c.out.JSON(game.Status())
	}
	h := game.Header()
	c.out.Say("Started %s for %s in %s, with %s dice.", titleLabel(h.Title), prose.List(h.Players, "and"), c.newPath(), h.Dice)
	c.pointTo(c.newPath())
	for entry := range game.Walk() {
		for _, sentence := range toldOf(entry).Happened {
			c.out.Say("%s", sentence)
		}
	}
	if h.Postal {
		c.tellKeyCare()
	}
	c.out.Say("At any time: %s, %s, %s, or %s for a prompt.", c.command("status"), c.command("moves"), c.command("rules"), c.command("play"))
	c.out.Blank()
	c.whatNext(game)
	return nil
}
