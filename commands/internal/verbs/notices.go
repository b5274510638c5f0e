package verbs

import (
	"sync"

	"scrip/events"
	"scrip/projection"
)

// AdviseOnKey tells a player who has just joined how to look after their key. It
// warns one who plays by sync, and has given the others no address to write to.
func (c *Call) AdviseOnKey() {
	c.Out.Paragraph("Back up your key (%s), and compare fingerprints with the others outside the game (%s).", c.Out.Command("key"), c.Out.Command("players"))
	if c.String(EmailFlag.Name) == "" && c.Syncs() {
		c.Errs.Paragraph("Warning: without --email the log has no address for you. Give it to the other players yourself, or their mail will not reach you.")
	}
}

// WarnOnce gives a function that shows each warning of the storage once, however
// often a command opens its log.
func (con *Console) WarnOnce() func(string) {
	var lock sync.Mutex
	shown := map[string]bool{}
	return func(warning string) {
		lock.Lock()
		defer lock.Unlock()
		if !shown[warning] {
			shown[warning] = true
			con.Errs.Paragraph("Warning: %s", warning)
			_ = con.Errs.Flush() // There is nowhere to report a failure of stderr.
		}
	}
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
