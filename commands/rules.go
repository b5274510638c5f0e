package commands

import (
	"errors"
	"fmt"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/variants"
)

func init() {
	register(verb{usage: usage{
		name: "rules", group: starting, args: "[TITLE]",
		summary: "show the house rules of the game, or of a title or variant",
		about: `A * marks a rule that is not at its default. Set one with: new --set KEY=VALUE
A ruling is scrip's reading of a rule that is unclear, or for which no source was
found. Figures that are in doubt are listed as lines of a variant file.`,
		examples: []string{"rules", "rules 1830", "rules --variant quick"},
		flags:    variantFlags,
	}, run: showRules})
}

type shownRule struct {
	Value   any    `json:"value"`
	Default string `json:"default"`
	Values  string `json:"values"`
	Ruling  bool   `json:"ruling,omitzero"`
	About   string `json:"about"`
}

func showRules(c *call) error {
	header, err := c.rulesHeader()
	if err != nil {
		return err
	}
	setup, err := variants.Load(header)
	if err != nil {
		return err
	}
	rules := map[string]shownRule{}
	t := screen.NewTable(screen.Left("Rule"), screen.Left("Value"), screen.Left("Meaning"))
	for _, rule := range setup.Rules {
		rules[rule.Key] = shownRule{rule.Value(), rule.Default, rule.Values(), rule.Ruling, rule.About}
		value := rule.Text()
		if rule.Changed() {
			value += "*"
		}
		about := rule.About
		if rule.Ruling {
			about = "(Ruling) " + about
		}
		t.Row(rule.Key, value, about)
	}
	doubts := setup.Doubts()
	if c.json() {
		return c.out.JSON(struct {
			Title    events.Title         `json:"title"`
			Revision int                  `json:"revision"`
			Variant  string               `json:"variant"`
			Rules    map[string]shownRule `json:"rules"`
			Changes  []variants.Change    `json:"changes"`
			Doubts   variants.Doubts      `json:"doubts"`
		}{header.Title, header.Revision, header.Variant, rules, setup.Changes(), doubts})
	}
	heading := fmt.Sprintf("%s, rules revision %d", setup.Title.Label, setup.Revision)
	if header.Variant != "" {
		heading += ", variant " + header.Variant
	}
	c.out.Heading("%s (* is not the default)", heading)
	c.table(t)
	if changes := setup.Changes(); len(changes) > 0 {
		t := screen.NewTable(screen.Left("Also changed"), screen.Left("To"))
		for _, change := range changes {
			t.Row(change.Key, change.Value)
		}
		c.table(t)
	}
	c.showDoubts(doubts)
	return nil
}

// showDoubts writes the figures as TOML, so that they can be copied as they stand.
func (c *call) showDoubts(doubts variants.Doubts) {
	if len(doubts.Figures) > 0 {
		c.out.Blank()
		c.out.Heading("Figures that could not be checked against a printed copy")
		c.out.Say("To correct one, put its line at the top of a file for new --variant FILE.")
	}
	for i, f := range doubts.Figures {
		if i == 0 || f.Standing != doubts.Figures[i-1].Standing {
			c.out.Blank()
			c.out.Line("# %s", capitalised(string(f.Standing)))
		}
		c.out.Line("%s", strings.TrimSuffix(f.Line+"  # "+f.About, "  # "))
	}
	if len(doubts.Rulings) > 0 {
		c.out.Blank()
		c.out.Heading("Rulings that have no switch")
		c.out.Blank()
	}
	for _, ruling := range doubts.Rulings {
		c.out.Printf("- %s\n", strings.ReplaceAll(screen.Wrap(ruling, screen.Width-2), "\n", "\n  "))
	}
}

// rulesHeader is line 1 of the game or, if a title is asked for or there is no
// game, of one that new would start.
func (c *call) rulesHeader() (*events.Header, error) {
	if len(c.args) == 0 && !c.IsSet("variant") && !c.IsSet("set") {
		game, err := c.open()
		if err == nil {
			return game.Header(), nil
		}
		if !errors.Is(err, errNoGame) {
			return nil, err
		}
	}
	return newOrder{Context: c.Context, args: c.args}.sampleHeader(0)
}
