package commands

import (
	"cmp"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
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

func variantFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "variant", Usage: "house rules from a TOML `FILE|NAME`"},
		setFlag(),
	}
}

func setFlag() cli.Flag {
	return &cli.GenericFlag{Name: "set", Value: new(words.Repeated), Usage: "set a house rule, as `KEY=VALUE` (repeatable)"}
}

func seedFlag() cli.Flag {
	return &cli.StringFlag{Name: "seed", Usage: "the number `N` that chance derives from (default: a fresh one)"}
}

// newOrder is the words of new or simulate, from the command line or a script.
type newOrder struct {
	*cli.Context
	args []string
	as   string
	// folder is where a variant file is looked for, and variant is one that a
	// script holds itself.
	folder  string
	variant *variants.Variant
}

// request reads the title, --variant and --set.
func (o newOrder) request() (r variants.Request, err error) {
	r = variants.Request{Set: words.Repeats(o.Context, "set"), Variant: o.variant}
	if len(o.args) > 1 {
		return r, words.Errorf("%q is one word too many. Put commas between the players, and quotes around names with spaces.",
			o.args[1]).Try(`new --players "Ann,Mary Lou"`)
	}
	if len(o.args) == 1 {
		r.Title = events.Title(o.args[0])
	}
	switch {
	case o.IsSet("variant") && o.variant != nil:
		err = words.Errorf("The script has a variant of its own, so leave out --variant.")
	case o.IsSet("variant"):
		r.Variant, err = loadVariant(o.folder, o.String("variant"))
	}
	return r, err
}

// loadVariant reads a file, or else the variant of that name that scrip ships.
func loadVariant(folder, name string) (*variants.Variant, error) {
	path := name
	if !filepath.IsAbs(name) {
		path = filepath.Join(folder, name)
	}
	info, err := os.Stat(path)
	if !strings.ContainsAny(name, `./\`) && (errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir()) {
		return variants.Named(name)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, words.Errorf("The variant cannot be read: %v.", err).Try("variants")
	}
	defer file.Close()
	return variants.Read(path, file)
}

func (o newOrder) seed() (events.Seed, error) {
	if o.IsSet("seed") {
		return number[events.Seed]("a seed", o.String("seed"))
	}
	return 1 + rand.N[events.Seed](events.MaxNumber), nil
}

func (o newOrder) chooseDice(h *events.Header) (err error) {
	if h.Postal = o.Bool("postal"); h.Postal {
		if h.Dice = events.Sealed; o.IsSet("seed") || o.IsSet("dice") && !strings.EqualFold(o.String("dice"), string(h.Dice)) {
			return words.Errorf("A postal game has sealed dice, which nobody can choose or foresee. Leave out --dice and --seed.")
		}
		return nil
	}
	typed := cmp.Or(o.String("dice"), string(events.Seeded))
	if h.Dice, err = words.Match("kind of dice", typed, []events.Dice{events.Seeded, events.Table}); err != nil {
		return err
	}
	if h.Dice == events.Seeded {
		h.Seed, err = o.seed()
	} else if o.IsSet("seed") {
		err = words.Errorf("Table dice have no seed. Leave out --seed or --dice.")
	}
	return err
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

// pointTo says how to reach a log that commands would not find by themselves.
func (c *call) pointTo(path string) {
	named := os.Getenv("SCRIP_GAME")
	if named != path && (named != "" || !slices.Equal(logsIn("."), []string{filepath.Clean(path)})) {
		c.out.Say("Add -g %s to each command, or set SCRIP_GAME to that.", events.Quote(path))
	}
}
