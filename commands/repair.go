package commands

import (
	"scrip/events/prose"
	"scrip/saves"
)

func init() {
	register(verb{usage: usage{
		name: "repair", group: auditing,
		summary: "remove a last line that was cut off",
		about: `A sync or a mail program may cut a log off in mid-line. repair removes that
line alone, and keeps a copy of the file as it was. It refuses any other damage.
If somebody has a whole copy, use that instead: it has the lost move.`,
		examples: []string{"repair"},
	}, run: repair})
}

func repair(c *call) error {
	path, err := c.path()
	if err != nil {
		return err
	}
	done, err := saves.Repair(path)
	if err != nil {
		return err
	}
	switch c.noteSaved(done.Removed != 0); {
	case c.json():
		return c.out.JSON(done)
	case done.Removed != 0:
		c.out.Say("Removed line %d, which was cut off. %s has %s now, and %s is the file as it was.",
			done.Removed, path, prose.Count(done.Lines, "line"), done.Copy)
	default:
		c.out.Say("%s is whole, with %s. There is nothing to repair.", path, prose.Count(done.Lines, "line"))
	}
	return nil
}
