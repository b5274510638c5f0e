package commands

import (
	"os"

	"scrip/saves"
)

func init() {
	register(verb{usage: usage{
		name: "key", group: posting,
		summary: "show where your key is, and how to move it",
		about: `One key signs your lines and seals your dice in all your postal games. It is
made if you have none.`,
		examples: []string{"key"},
	}, run: showKey})
}

func showKey(c *call) error {
	home := saves.DefaultHome()
	_, missing := os.Stat(home.KeyPath())
	key, err := home.MakeKey()
	if err != nil {
		return err
	}
	if c.json() {
		return c.out.JSON(map[string]string{
			"path": home.KeyPath(), "key": string(key.Public()), "fingerprint": key.Public().Fingerprint()})
	}
	if missing != nil {
		c.out.Say("You had no key here, so one has been made.")
	}
	c.out.Line("Key file:    %s", home.KeyPath())
	c.out.Line("Fingerprint: %s", key.Public().Fingerprint())
	c.out.Blank()
	c.out.Say("Whoever has that file can move for you and foresee your secrets, so only you may read it. Back it up, and never put it in a shared folder or a mail.")
	c.out.Blank()
	c.out.Say(`To move it to another machine, run "%s" there and copy this file over the one that it names, by a USB stick or scp. The fingerprints must then match.`, c.command("key"))
	c.out.Blank()
	c.out.Say("If it is lost, the others can hand your seat to a new one: %s.", c.command("help take-seat"))
	return nil
}
