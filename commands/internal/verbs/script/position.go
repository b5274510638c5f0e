package script

import (
	"cmp"

	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

var positionVerb = &verbs.Verb{Usage: words.Usage{
	Name: "position", Group: words.Scripting,
	Summary: "write the start of a round as a variant",
	About: `The file has the game's house rules, and a [start] table that says all about the
position as the round opens. Edit it, and play it with new --variant. Without -o
it is printed.`,
	Examples: []string{"position --at SR4 -o sr4.toml", "position --at OR5.1"},
	Flags:    []words.Flag{verbs.OutputFlag("write it to `FILE`, such as position.toml")},
}, At: true, Run: writePosition}

func writePosition(c *verbs.Call) error {
	game, err := c.OpenWhole()
	if err != nil {
		return err
	}
	file := cmp.Or(c.String("output"), "-")
	position, err := session.WritePosition(game, c.String("at"), file)
	switch {
	case err != nil:
		return err
	case file != "-" || !c.JSON():
		err = c.WriteOutput(file, []byte(position.Variant), ".toml")
	}
	switch {
	case err != nil:
		return err
	case c.JSON():
		return c.Out.JSON(position)
	case file != "-":
		c.Out.Paragraph("Wrote %s: the position as %s opens. Play it with: %s", file, position.Round, c.Out.Command(position.Command))
	}
	return nil
}
