package start

import (
	"errors"

	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/variants"
)

var rulesVerb = &verbs.Verb{Usage: words.Usage{
	Name: "rules", Group: words.Starting, Syntax: "[TITLE]",
	Summary: "show the house rules of the game, or of a title or variant",
	About: `A * marks a rule that is not at its default. Set one with: new --set KEY=VALUE
A ruling is scrip's reading of a rule that is unclear, or for which no source was
found. Figures that are in doubt are listed as lines of a variant file.`,
	Examples: []string{"rules", "rules stock-market", "rules --variant quick"},
	Flags:    verbs.VariantFlags,
}, Run: showRules}

type shownRule struct {
	Value   any    `json:"value"`
	Default string `json:"default"`
	Values  string `json:"values"`
	Ruling  bool   `json:"ruling,omitzero"`
	About   string `json:"about"`
}

func showRules(c *verbs.Call) error {
	header, err := rulesHeader(c)
	if err != nil {
		return err
	}
	setup, err := variants.Load(header)
	if err != nil {
		return err
	}
	rules := map[string]shownRule{}
	for _, rule := range setup.Rules {
		rules[rule.Key] = shownRule{rule.Value(), rule.Default, rule.Values(), rule.Ruling, rule.About}
	}
	if c.JSON() {
		return c.Out.JSON(struct {
			Title       events.Title         `json:"title"`
			Revision    int                  `json:"revision"`
			Differences []string             `json:"differences"`
			Variant     string               `json:"variant"`
			Rules       map[string]shownRule `json:"rules"`
			Changes     []variants.Change    `json:"changes"`
			Doubts      variants.Doubts      `json:"doubts"`
		}{header.Title, header.Revision, setup.Differences(), header.Variant, rules, setup.Changes(), setup.Doubts()})
	}
	tables.Rules(c.Out, header, setup)
	return nil
}

// rulesHeader is line 1 of the game or, if a title is asked for or there is no
// game, of one that new would start.
func rulesHeader(c *verbs.Call) (*events.Header, error) {
	if len(c.Args) == 0 && !c.IsSet("variant") && !c.IsSet("set") && !c.IsSet("revision") {
		game, err := c.Open()
		if err == nil {
			return game.Header(), nil
		}
		if !errors.Is(err, session.ErrNoGame) {
			return nil, err
		}
	}
	request, err := verbs.Request(c, c.Args, "", nil)
	if err != nil {
		return nil, err
	}
	return session.SampleHeader(request, 0)
}
