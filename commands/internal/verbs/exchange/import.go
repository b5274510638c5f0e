package exchange

import (
	"errors"
	"fmt"
	"os"

	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/refusal"
	"scrip/saves/site"
)

var importVerb = &verbs.Verb{Usage: words.Usage{
	Name: "import", Group: words.Exchanging, Syntax: "FILE|-",
	Summary: "make a log from a game file of 18xx.games",
	About: `Every move is checked and every revenue worked out again. The first illegal
action is named by its id, and no log is written. Undone actions are left out,
and chat becomes notes.`,
	Examples: []string{"import 12345.json", "import 12345.json --before 212 -g early.jsonl"},
	Flags:    []words.Flag{{Name: "before", About: "stop before the action with this `ID`"}},
}, Run: runImport}

func runImport(c *verbs.Call) (err error) {
	if err := c.Counted(c.Args, 1, 1); err != nil {
		return err
	}
	options := site.Options{Now: c.Now()}
	if c.IsSet("before") {
		if options.Before, err = words.Number[events.Source]("an action's id", c.String("before")); err != nil {
			return err
		}
		options.Before = max(options.Before, 1)
	}
	from, in := c.Args[0], c.In
	if from != "-" {
		file, err := os.Open(from)
		if err != nil {
			return words.Errorf("Cannot read the game file: %v.", err)
		}
		defer file.Close()
		in = file
	}
	game, err := site.Import(in, options)
	if err != nil {
		return importError(from, err)
	}
	if err := c.Create(c.NewPath(), game); err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(game.Status())
	}
	h := game.Header()
	c.Out.Paragraph("Imported %s for %s into %s: %s.", session.TitleLabel(h.Title), prose.List(h.Players, "and"), c.NewPath(), prose.Count(len(game.Lines()), "line"))
	c.PointTo(c.NewPath())
	c.Out.Blank()
	c.ShowNext(game)
	return nil
}

// importError replaces the rules' hint, which is for a game that was never saved.
func importError(from string, err error) error {
	illegal, ok := errors.AsType[*site.IllegalAction](err)
	if !ok {
		return words.Errorf("%s: %v.", from, err).Try("help import")
	}
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		refused.Hint = fmt.Sprintf("import %s --before %d", events.Quote(from), illegal.ID)
	}
	return err
}
