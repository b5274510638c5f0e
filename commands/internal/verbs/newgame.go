package verbs

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/variants"
)

// These flags are shared by the commands that start a game or take a seat in one.
var (
	VariantFlags = []words.Flag{
		{Name: "variant", About: "house rules from a TOML `FILE|NAME`"},
		{Name: "set", Kind: words.List, About: "set a house rule, as `KEY=VALUE` (repeatable)"},
		{Name: "revision", About: "play revision `N` of the title's rules (default: the latest)"},
	}
	SeedFlag  = words.Flag{Name: "seed", About: "the number `N` that chance derives from (default: a fresh one)"}
	EmailFlag = words.Flag{Name: "email", About: "in a postal game, the `ADDRESS` that the others mail you at"}
	JoinFlags = []words.Flag{{Name: "job", About: "in postal Stock Market, the `NAME` of your first job"}, EmailFlag}
	NewFlags  = slices.Concat(VariantFlags, JoinFlags, []words.Flag{
		{Name: "players", Commas: true, About: "the `NAMES` of the players, with commas between"},
		{Name: "dice", About: "`seeded|table`: scrip throws (default), or you type in real dice"},
		SeedFlag,
		{Name: "own-draw", Kind: words.Switch, About: "leave a title's draw at set-up to be typed in, with roll"},
		{Name: "postal", Kind: words.Switch, About: "sign every line and seal the dice, to play by mail"},
	})
)

// FlagValues reads the flags of the command line, or those of a line of a script.
type FlagValues interface {
	IsSet(name string) bool
	Bool(name string) bool
	String(name string) string
	StringSlice(name string) []string
}

// Seed reads --seed, and gives nil if it is left out.
func Seed(flags FlagValues) (*events.Seed, error) {
	if !flags.IsSet("seed") {
		return nil, nil
	}
	seed, err := words.Number[events.Seed]("a seed", flags.String("seed"))
	return &seed, err
}

// Seat reads --as and JoinFlags.
func Seat(flags FlagValues) session.Seat {
	return session.Seat{As: flags.String("as"), Job: flags.String("job"), Email: flags.String("email")}
}

// Request reads a title and VariantFlags. A variant file is looked for in folder,
// and own is the variant that a script holds itself, or nil.
func Request(flags FlagValues, args []string, folder string, own *variants.Variant) (r variants.Request, err error) {
	r = variants.Request{Set: flags.StringSlice("set"), Variant: own}
	if len(args) > 1 {
		return r, words.Errorf("%q is one word too many. Put commas between the players, and straight quotes around names with spaces.",
			args[1]).Try(`new --players "Ann,Mary Lou"`)
	}
	if len(args) == 1 {
		r.Title = events.Title(args[0])
	}
	if flags.IsSet("revision") {
		if r.Revision, err = words.Number[int]("a revision", flags.String("revision")); err != nil {
			return r, err
		}
		if r.Revision < 1 {
			return r, words.Errorf("Revisions are counted from 1. Leave out --revision for the latest.")
		}
	}
	switch {
	case flags.IsSet("variant") && own != nil:
		err = words.Errorf("The script has a variant of its own, so leave out --variant.")
	case flags.IsSet("variant"):
		r.Variant, err = loadVariant(folder, flags.String("variant"))
	}
	return r, err
}

// NewGame reads the words of new. It takes what Request takes.
func NewGame(flags FlagValues, args []string, folder string, own *variants.Variant) (n session.NewGame, err error) {
	n = session.NewGame{Dice: flags.String("dice"), OwnDraw: flags.Bool("own-draw"), Postal: flags.Bool("postal"), Founder: Seat(flags)}
	if n.Request, err = Request(flags, args, folder, own); err != nil {
		return n, err
	}
	if _, err := n.FindTitle(); err != nil && len(args) == 1 && flags.IsSet("players") && !unicode.IsDigit([]rune(args[0] + " ")[0]) {
		return n, words.Errorf("%s\nIf %q is part of a name, put straight quotes around the list of players.", err, args[0]).Try(`new --players "Ann,Mary Lou"`)
	}
	if !flags.IsSet("players") {
		return n, words.Errorf("Who is playing? Name the players in seat order.").
			Try(strings.Join(slices.Concat([]string{"new"}, args, []string{"--players Ann,Bob,Cy"}), " "))
	}
	for name := range strings.SplitSeq(flags.String("players"), ",") {
		n.Players = append(n.Players, events.Player(strings.TrimSpace(name)))
	}
	n.Seed, err = Seed(flags)
	return n, words.WithHint(err, "help new")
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
