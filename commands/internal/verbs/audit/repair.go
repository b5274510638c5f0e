package audit

import (
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events/prose"
)

var repairVerb = &verbs.Verb{Usage: words.Usage{
	Name: "repair", Group: words.Auditing,
	Summary: "remove a last line that was cut off",
	About: `A sync or a mail program may cut a log off in mid-line. repair removes that
line alone, and keeps a copy of the file as it was. It refuses any other damage.
If somebody has a whole copy, use that instead: it has the lost move.`,
	Examples: []string{"repair"},
}, Run: repair}

func repair(c *verbs.Call) error {
	path, err := c.Path()
	if err != nil {
		return err
	}
	done, err := c.Session(path).Repair()
	if err != nil {
		return err
	}
	switch {
	case c.JSON():
		return c.Out.JSON(done)
	case done.Removed != 0:
		c.Out.Paragraph("Removed line %d, which was cut off. %s has %s now, and %s is the file as it was.",
			done.Removed, path, prose.Count(done.Lines, "line"), done.Copy)
	default:
		c.Out.Paragraph("%s is whole, with %s. There is nothing to repair.", path, prose.Count(done.Lines, "line"))
	}
	return nil
}
