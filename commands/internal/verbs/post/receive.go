package post

import (
	"errors"
	"fmt"

	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

var receiveVerb = &verbs.Verb{Usage: words.Usage{
	Name: "receive", Group: words.Posting, Syntax: "FILE...",
	Summary: "take in a log, a saved mail or a turn code from another player",
	About: `It checks everything before it changes anything. A longer copy is taken, one that
crossed yours is merged, and an equal or older one changes nothing. Your own log
is created if there is none. If a throw waits for your cut, it is made and shown,
unless a proposal is open, which the cut would end. Your private orders make
their moves in the same way.

Another game's copy, or a damaged, forged or forked one, is refused. FILE may be -
for stdin, any text that holds a turn code, or the code or its link itself.`,
	Examples: []string{"receive turn.eml", "receive bob.eml cy.eml", "receive ~/Downloads/turn.eml -g friday.jsonl"},
	Flags:    []words.Flag{verbs.AnyStampFlag},
}, Run: receive}

func receive(c *verbs.Call) error {
	if err := c.Counted(c.Args, 1, words.Many); err != nil {
		return err
	}
	theirs, err := c.ReadCopies(c.Args...)
	if err != nil {
		return err
	}
	path, err := c.PathBeside(c.Args, theirs)
	if errors.Is(err, session.ErrNoGame) {
		path = c.NewPath()
	} else if err != nil {
		return err
	}
	got, err := c.Taking(path).Receive(theirs)
	if err != nil {
		return notReceived(c, err, path)
	}
	c.WarnUnsigned(got.Log)
	if c.JSON() {
		return c.Out.JSON(c.ReceiptOf(path, got))
	}
	tables.Received(c.Out, path, c.WayTo(path), got)
	c.Out.Blank()
	// After two joins, say, nobody else may have all the lines.
	c.Unsent = got.Wrote() || got.Arrival == projection.Crossed || len(c.Args) > 1 || len(got.Dropped) > 0
	c.ShowNext(got.Log)
	return nil
}

func notReceived(c *verbs.Call, err error, path string) error {
	damage, ok := errors.AsType[*events.Damage](err)
	if !ok {
		return err
	}
	var names []string
	for _, arg := range c.Args {
		names = append(names, verbs.CopyName(arg))
	}
	err = fmt.Errorf("%s is refused, and %s is unchanged: %w", prose.List(names, "and"), path, err)
	if damage.Kind == events.OtherGame && damage.Hint == "" {
		wrong := new(session.ProblemOf(err))
		wrong.Hint = "receive " + events.Quote(c.Args[0]) + " -g another.jsonl"
		return wrong
	}
	return c.AboutCopies(err)
}
