package audit

import (
	"errors"
	"slices"

	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events/prose"
	"scrip/saves"
)

var repairVerb = &verbs.Verb{Usage: words.Usage{
	Name: "repair", Group: words.Auditing,
	Summary: "mend what can be mended without another player",
	About: `It removes a last line that was cut off. In a postal game it also puts back
lines that the file has lost, mends this machine's accepted copy, drops a join
made here with a key that you have since replaced, and stamps afresh your own
lines that a wrong clock put in the future. Set the clock right first.

It says what it did, and keeps a copy of the file as it was. It refuses a forged
or illegal line, and a fork.`,
	Examples: []string{"repair", "repair --drop-join Cy"},
	Flags:    []words.Flag{{Name: "drop-join", About: "also drop the join of `NAME`, who plays by another key than your copy has"}},
}, Run: repair}

func repair(c *verbs.Call) error {
	path, err := c.Path()
	if errors.Is(err, session.ErrNoGame) {
		// What this machine remembers of a game outlives its log.
		path = c.NewPath()
	} else if err != nil {
		return err
	}
	var done saves.Mended
	if name := c.String("drop-join"); name != "" {
		done, err = c.Session(path).DropJoin(name)
	} else {
		done, err = c.Session(path).Repair()
	}
	if err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(done)
	}
	showMended(c, path, done)
	return nil
}

func showMended(c *verbs.Call, path string, done saves.Mended) {
	if done.Removed != 0 {
		c.Out.Paragraph("Removed line %d, which was cut off.", done.Removed)
	}
	for _, sentence := range slices.Concat(done.Steps, done.Left) {
		c.Out.Paragraph("%s", sentence)
	}
	switch lines := prose.Count(done.Lines, "line"); {
	case done.Copy != "":
		c.Out.Paragraph("%s has %s now, and %s is the file as it was.", path, lines, done.Copy)
	case len(done.Steps)+len(done.Left) == 0:
		c.Out.Paragraph("%s is whole, with %s. There is nothing to repair.", path, lines)
	case done.Lines > 0:
		c.Out.Paragraph("%s has %s.", path, lines)
	}
	if done.Resend {
		c.Out.Paragraph("Send the game to the others again: %s.", c.Out.Command("mail -o turn.eml"))
	}
}
