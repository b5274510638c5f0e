package verbs

import (
	"scrip/events"
	"scrip/projection"
)

// AdviseOnKey tells a player who has just joined how to look after their key.
func (c *Call) AdviseOnKey() {
	c.Out.Paragraph("Back up your key (%s), and compare fingerprints with the others outside the game (%s).", c.Out.Command("key"), c.Out.Command("players"))
}

// WarnUnsigned is for every exchange of a game that is not postal.
func (c *Call) WarnUnsigned(game *projection.Log) {
	h := game.Header()
	if h.Postal {
		return
	}
	dice := "its seeded dice can be foreseen"
	if h.Dice == events.Table {
		dice = "its dice are whatever was typed in"
	}
	c.Errs.Paragraph("Warning: this is not a postal game: its moves are unsigned, and %s. Start a game with --postal to need no trust.", dice)
}
