package audit

import (
	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
)

var explainVerb = &verbs.Verb{Usage: words.Usage{
	Name: "explain", Group: words.Auditing, Syntax: "LINE",
	Summary: "show who made a line, by what rule, and all that it did",
	About: `It shows the author and the time, the rule, each payment, and the position
before and after. A line that was later undone is shown as it was played.`,
	Examples: []string{"explain 42", "explain 42 --json"},
}, Run: verbs.Viewing(explainLine)}

func explainLine(c *verbs.Call, game *projection.Log) error {
	if err := c.Counted(c.Args, 1, 1); err != nil {
		return err
	}
	n, err := moves.LineNumber(game, c.Args[0])
	if err != nil {
		return err
	}
	e, err := session.Explain(game, n)
	if err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(e)
	}
	tables.Explanation(c.Out, game, e)
	return nil
}
