package variants

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/BurntSushi/toml"

	"scrip/events"
)

// declaration is what a rail title says about itself.
type declaration struct {
	// Players holds the fewest and the most.
	Players         [2]int `toml:"players"`
	SellRestriction Switch `toml:"sell_restriction"`
	// SiteQuirks gives that switch to a title that 18xx.games plays.
	SiteQuirks bool `toml:"site_quirks"`
	// Switches are its own house rules. One with neither choices nor a max is a flag.
	Switches []Switch `toml:"switches"`
	// Moves gives a line of help for each move that not every title has, by its verb.
	// An empty line says that the title lacks a move which most have.
	Moves map[string]string `toml:"moves"`
	// When holds what each option does to the components, in the notation of a
	// variant. Its keys are flags, or KEY=VALUE for other switches.
	When map[string]map[string]any `toml:"when"`

	// Tables and StartKeys are its own keys, among the components and under [start].
	Tables    []string `toml:"tables"`
	StartKeys []string `toml:"start_keys"`
	Words     words    `toml:"words"`
	// EndlessBank allows a bank that cannot pay the players' starting cash.
	EndlessBank bool `toml:"endless_bank"`
	// NoPrivates allows a game without privates, and Homeless a company without a home.
	NoPrivates bool `toml:"no_privates"`
	Homeless   bool `toml:"homeless"`
}

// words are the values that a title adds to those which the components know.
type words struct {
	Power          []PowerType   `toml:"power"`
	Event          []string      `toml:"event"`
	Company        []CompanyKind `toml:"company"`
	Measure        []Measure     `toml:"measure"`
	Capitalisation []string      `toml:"capitalisation"`
}

// filePart is a part of a title's file. The first two are compiled, and the others are parsed when needed.
type filePart int

// The parts, in the order of the file. All but the first begin with a heading, and may be left out.
const (
	componentsPart filePart = iota
	declarationPart
	sitePart
	doubtsPart
)

var headings = [...]string{declarationPart: "title", sitePart: "site", doubtsPart: "doubts"}

// of cuts the part out of a title's file.
func (p filePart) of(name events.Title) ([]byte, error) {
	text, err := files.ReadFile("titles/" + string(name) + ".toml")
	for later := doubtsPart; later > componentsPart; later-- {
		start := bytes.Index(text, []byte("\n["+headings[later]+"]\n"))
		if start < 0 {
			start = len(text)
		}
		if later == p {
			return text[start:], err
		}
		text = text[:start]
	}
	return text, err
}

// read reads the part of a title's file, and refuses a key that has no place.
func (p filePart) read(name events.Title, into any) error {
	text, err := p.of(name)
	if err != nil || len(text) == 0 {
		return err
	}
	var tables map[string]toml.Primitive
	read, err := toml.Decode(string(text), &tables)
	if err := cmp.Or(err, read.PrimitiveDecode(tables[headings[p]], into)); err != nil {
		return err
	}
	if unread := read.Undecoded(); len(unread) > 0 {
		return fmt.Errorf("unknown key %v", unread[0])
	}
	return nil
}

// Site reads the title's table [site], which says what the files of 18xx.games
// call its pieces. If that site does not play the title, it does nothing.
func (t *Title) Site(into any) error { return sitePart.read(t.Name, into) }

// declareRail makes a rail title from its compiled file.
func declareRail(c compiledTitle) *Title {
	d := c.declaration()
	return &Title{
		Name: c.name, Label: string(c.name), MinPlayers: d.Players[0], MaxPlayers: d.Players[1],
		Moves: d.Moves, switches: d.switches, options: d.options, check: checkRail,
		components: func() Components {
			r := c.components().(*Rail)
			r.own.declaration = d
			return r
		},
		start:  func() Start { return new(RailStart) },
		doubts: func() (d Doubts, err error) { return d, doubtsPart.read(c.name, &d) },
	}
}

// switches lists the rules that every rail title has, then the title's own.
func (d *declaration) switches() []Switch {
	sell := FirstRoundSellRestriction.declare(d.SellRestriction.Default, []string{FirstRound, FirstShareRound, FirstPass},
		"When the first ban on selling ends. first-round: once everybody has passed, even in the auction. first-share-round: after the first stock round. "+
			"first-pass: as first-round, even if no lot has been sold yet.")
	sell.Imported, sell.Ruling = d.SellRestriction.Imported, d.SellRestriction.Ruling
	all := append(limits(0, "set of operating rounds"), sell, BestRun.declare("optional", []string{"optional", BestRunRequired},
		"optional: a company may run for less than it could. required: less than the best run is refused."))
	if d.SiteQuirks {
		all = append(all, Switch{
			Key: string(SiteQuirks), Kind: FlagKind, Default: "false", Imported: "true",
			About: "Reproduces the flaws of 18xx.games, which games recorded there may need.",
		})
	}
	for _, s := range d.Switches {
		switch {
		case len(s.Choices) > 0:
			s.Kind, s.Choices = ChoiceKind, slices.Clone(s.Choices)
		case s.Max > 0:
			s.Kind = NumberKind
		default:
			s.Kind = FlagKind
		}
		all = append(all, s)
	}
	return all
}

// options lists the changes to the components that some house rules bring, in the order of the rules.
func (d *declaration) options(rules Rules) (changes []table, err error) {
	for _, rule := range rules {
		key := rule.Key
		if rule.Kind != FlagKind || rule.n == 0 {
			key += "=" + rule.Text()
		}
		if change, listed := d.When[key]; listed {
			t, err := toTable("", change, 0)
			if err != nil {
				return nil, err
			}
			changes = append(changes, t)
		}
	}
	return changes, nil
}
