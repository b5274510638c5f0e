package verbs

import (
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
)

// AnyStampFlag is for the commands that take in another copy of a game.
var AnyStampFlag = words.Flag{Name: "any-stamp", Kind: words.Switch, About: "let lines stand that are stamped in the future"}

// Taking is the session on a log, for a command that has AnyStampFlag.
func (c *Call) Taking(path string) *session.Session {
	device := *c.Device
	device.Saves.AnyStamp = c.Bool(AnyStampFlag.Name)
	return device.Session(path)
}

// AboutCopies lets the hint of an error name the copies that the command was given.
func (c *Call) AboutCopies(err error) error {
	if err == nil {
		return nil
	}
	return &session.AboutCopy{Err: err, Verb: c.Name, Files: c.Args}
}
