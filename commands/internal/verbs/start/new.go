package start

import (
	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events/prose"
)

var newVerb = &verbs.Verb{Usage: words.Usage{
	Name: "new", Group: words.Starting, Syntax: "[TITLE]",
	Summary: "start a game in a new log",
	About: `TITLE is stock-market, unless it or the variant says otherwise; "scrip variants"
lists the titles. Players sit in the order given. The log is game.jsonl, or what
-g names, and is never overwritten.`,
	Examples: []string{
		"new --players Ann,Bob,Cy",
		"new --players Ann,Bob --variant quick --dice table -g friday.jsonl",
		"new stock-market --players Ann,Bob,Cy --set round_limit=8",
		"new --postal --players Ann,Bob,Cy --as Ann --email ann@example.org",
	},
	Flags: verbs.NewFlags,
}, Run: runNew}

func runNew(c *verbs.Call) error {
	wanted, err := verbs.NewGame(c, c.Args, "", nil)
	if err != nil {
		return err
	}
	game, err := c.NewGame(wanted, c.Now())
	if err != nil {
		return err
	}
	if err := c.Create(c.NewPath(), game); err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(game.Status())
	}
	h := game.Header()
	c.Out.Paragraph("Started %s for %s in %s, with %s dice.", session.TitleLabel(h.Title), prose.List(h.Players, "and"), c.NewPath(), h.Dice)
	c.PointTo(c.NewPath())
	for entry := range game.Walk() {
		for _, sentence := range session.Narrate(entry).Happened {
			c.Out.Paragraph("%s", sentence)
		}
	}
	if h.Postal {
		c.AdviseOnKey()
	}
	c.Out.Paragraph("At any time: %s, %s, %s, or %s for a prompt.", c.Out.Command("status"), c.Out.Command("moves"), c.Out.Command("rules"), c.Out.Command("play"))
	c.Out.Blank()
	c.ShowNext(game)
	return nil
}
