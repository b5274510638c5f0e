package audit

import (
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

var diffVerb = &verbs.Verb{Usage: words.Usage{
	Name: "diff", Group: words.Auditing, Syntax: "[A] B",
	Summary: "compare two copies of a game, side by side",
	About: `Each may be a log or a saved mail. Without A it is your own log. Nothing is
changed, and the exit code is 0 however two sound copies differ. Two separate logs,
such as a game and the replay of its script, are compared by what was played.`,
	Examples: []string{"diff game.jsonl bobs.jsonl", "diff turn.eml"},
}, Run: diffCopies}

func diffCopies(c *verbs.Call) error {
	if err := c.Counted(c.Args, 1, 2); err != nil {
		return err
	}
	names := c.Args
	if len(names) == 1 {
		own, err := c.PathBeside(names, nil)
		if err != nil {
			return err
		}
		names = []string{own, names[0]}
	}
	a, err := c.ReadCopies(names[0])
	if err != nil {
		return err
	}
	b, err := c.ReadCopies(names[1])
	if err != nil {
		return err
	}
	found, err := session.Compare(a, b)
	if err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(found)
	}
	tables.Comparison(c.Out, found, names[0], names[1])
	if found.Relation == session.SameCopy {
		c.Out.Paragraph("Fingerprint: %s", a.Fingerprint())
	}
	return nil
}
