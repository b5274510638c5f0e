package agree

import (
	"cmp"
	"errors"
	"strings"

	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
	"scrip/saves"
)

var settleVerb = &verbs.Verb{Usage: words.Usage{
	Name: "settle", Group: words.Agreeing, Syntax: "[FILE]",
	Summary: "propose which of two forked copies stands",
	About: `FILE is the log or mail that conflicts with your copy. Leave it out for a shared
file that conflicts with the last copy that this machine accepted.

Your copy stands, or with --theirs the other. The losing branch is kept in the
proposal as evidence. Nobody moves until all have agreed: with accept if they
hold the winning branch, and with concede if they hold the losing one.`,
	Examples: []string{"settle bob.eml", "settle bob.eml --theirs"},
	Flags:    []words.Flag{{Name: "theirs", Kind: words.Switch, About: "let the other copy stand, and give up yours"}, verbs.AnyStampFlag},
}, Run: func(c *verbs.Call) error {
	s, theirs, err := forkedCopies(c)
	if err != nil {
		return err
	}
	return c.AboutCopies(c.ShowPlayed(s.Settle(theirs, c.String("as"), saves.Side(c.Bool("theirs")))))
}}

var concedeVerb = &verbs.Verb{Usage: words.Usage{
	Name: "concede", Group: words.Agreeing, Syntax: "[FILE]",
	Summary: "give up your branch of a fork, and accept its settlement",
	About: `FILE is the log or mail in which the settlement is proposed; leave it out for a
shared file. It replaces your copy, whose moves it keeps as evidence.`,
	Examples: []string{"concede ann.eml"},
	Flags:    []words.Flag{verbs.AnyStampFlag},
}, Run: func(c *verbs.Call) error {
	s, theirs, err := forkedCopies(c)
	if err != nil {
		return err
	}
	c.Unsent = true
	return c.AboutCopies(c.ShowPlayed(s.Concede(theirs, c.String("as"))))
}}

// forkedCopies finds the player's own log, and reads the copy that conflicts with it.
func forkedCopies(c *verbs.Call) (*session.Session, *projection.Log, error) {
	if err := c.Counted(c.Args, 0, 1); err != nil {
		return nil, nil, err
	}
	path, err := c.PathBeside(c.Args, nil)
	if errors.Is(err, session.ErrNoGame) && len(c.Args) == 1 {
		// The player's side of the fork is then the accepted copy.
		path = c.NewPath()
	} else if err != nil {
		return nil, nil, err
	}
	theirs, err := c.ReadCopies(cmp.Or(strings.Join(c.Args, ""), path))
	return c.Taking(path), theirs, err
}
