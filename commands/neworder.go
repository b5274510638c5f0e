package commands

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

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

// sampleHeader resolves an order for so many nameless players, or for 0 the
// usual number. A start position's own players come first.
func (o newOrder) sampleHeader(seats int) (*events.Header, error) {
	const usual = 4
	request, err := o.request()
	if err != nil {
		return nil, err
	}
	title, err := request.FindTitle()
	if err != nil {
		return nil, err
	}
	if request.Variant != nil {
		request.Players = request.Variant.Players()
	}
	if seats == 0 && len(request.Players) < title.MinPlayers {
		seats = min(max(usual, title.MinPlayers), title.MaxPlayers)
	}
	if seats > title.MaxPlayers {
		return nil, &variants.Error{Problem: fmt.Sprintf("%s is for at most %d players", title.Label, title.MaxPlayers)}
	}
	if named := len(request.Players); named < seats {
		request.Players = append(request.Players, projection.SeatNames(seats)[named:]...)
	}
	return variants.Resolve(request)
}
