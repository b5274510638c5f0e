package commands

import (
	"cmp"
	"errors"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

func init() {
	register(verb{usage: usage{
		name: "settle", group: agreeing, args: "[FILE]",
		summary: "propose which of two forked copies stands",
		about: `FILE is the log or mail that conflicts with your copy. Leave it out for a shared
file that conflicts with the last copy that this machine accepted.

Your copy stands, or with --theirs the other. The losing branch is kept in the
proposal as evidence. Nobody moves until all have agreed: with accept if they
hold the winning branch, and with concede if they hold the losing one.`,
		examples: []string{"settle bob.eml", "settle bob.eml --theirs"},
		flags: func() []cli.Flag {
			return []cli.Flag{&cli.BoolFlag{Name: "theirs", Usage: "let the other copy stand, and give up yours"}}
		},
	}, run: func(c *call) error {
		return c.resolve(func(path string, theirs *projection.Log, say projection.Say) (*projection.Log, projection.Entry, error) {
			return saves.DefaultHome().Settle(path, theirs, saves.Side(c.Bool("theirs")), say)
		})
	}})
	register(verb{usage: usage{
		name: "concede", group: agreeing, args: "[FILE]",
		summary: "give up your branch of a fork, and accept its settlement",
		about: `FILE is the log or mail in which the settlement is proposed; leave it out for a
shared file. It replaces your copy, whose moves it keeps as evidence.`,
		examples: []string{"concede ann.eml"},
	}, run: func(c *call) error { return c.resolve(saves.DefaultHome().Concede) }})
}

// resolve runs a step in the settling of a conflict, and tells what it wrote.
func (c *call) resolve(step func(string, *projection.Log, projection.Say) (*projection.Log, projection.Entry, error)) error {
	if err := c.counted(c.args, 0, 1); err != nil {
		return err
	}
	path, err := c.pathBeside(c.args, nil)
	if err != nil {
		return err
	}
	theirs, err := c.readCopy(cmp.Or(strings.Join(c.args, ""), path))
	if err != nil {
		return err
	}
	var say projection.Say
	if say.Time, err = now(); err != nil {
		return err
	}
	if say.By, err = player(theirs, c.String("as")); err != nil {
		return err
	}
	if theirs.Header().Postal {
		if say.Key, err = saves.DefaultHome().Key(); err != nil {
			return err
		}
	}
	game, entry, err := step(path, theirs, say)
	if err != nil {
		return err
	}
	c.noteSaved(true)
	return c.tell(game, entry)
}

// forkWith is an error, with the file to name in settling it if it is a fork.
type forkWith struct {
	error
	file string
}

func (f *forkWith) Unwrap() error { return f.error }

// forkHint is the command that settles a fork.
func forkHint(fork *projection.Fork, err error) string {
	hint := []string{"settle"}
	if fork.Offered {
		hint[0] = "concede"
	}
	if with, ok := errors.AsType[*forkWith](err); ok {
		hint = append(hint, events.Quote(with.file))
	}
	return strings.Join(hint, " ")
}

// tellFork shows two branches from the first line in which they differ.
func tellFork(out *screen.Screen, fork *projection.Fork) {
	out.Blank()
	out.Table(sideBySide("Your copy", "The other copy", fork.Mine, fork.Theirs))
	out.Blank()
	if fork.Offered {
		out.Say("If you agree that the other copy stands, concede. Your branch is kept in it as evidence.")
	} else {
		out.Say("Agree with the others which copy stands. settle proposes yours, or with --theirs the other, and keeps the losing branch as evidence.")
	}
}
