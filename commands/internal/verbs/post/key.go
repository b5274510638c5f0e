package post

import (
	"os"

	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

var keyVerb = &verbs.Verb{Usage: words.Usage{
	Name: "key", Group: words.Posting,
	Summary: "show where your key is, and how to move it",
	About: `One key signs your lines and seals your dice in all your postal games. It is
made if you have none.`,
	Examples: []string{"key"},
}, Run: showKey}

func showKey(c *verbs.Call) error {
	_, missing := os.Stat(c.Saves.KeyPath())
	key, err := c.Saves.MakeKey()
	if err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(map[string]string{
			"path": c.Saves.KeyPath(), "key": string(key.Public()), "fingerprint": key.Public().Fingerprint()})
	}
	if missing != nil {
		c.Out.Paragraph("You had no key here, so one has been made.")
	}
	c.Out.Line("Key file:    %s", c.Saves.KeyPath())
	c.Out.Line("Fingerprint: %s", key.Public().Fingerprint())
	c.Out.Blank()
	c.Out.Paragraph("Whoever has that file can move for you and foresee your secrets, so only you may read it. Back it up, and never put it in a shared folder or a mail.")
	c.Out.Blank()
	c.Out.Paragraph(`To move it to another machine, run "%s" there and copy this file over the one that it names, by a USB stick or scp. The fingerprints must then match.`, c.Out.Command("key"))
	c.Out.Blank()
	c.Out.Paragraph("If it is lost, the others can hand your seat to a new one: %s.", c.Out.Command("help take-seat"))
	return nil
}
