package commands

import (
	"errors"
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/refusal"
	"scrip/saves/site"
)

func init() {
	register(verb{usage: usage{
		name: "import", group: exchanging, args: "FILE|-",
		summary: "make a log from a game file of 18xx.games",
		about: `Every move is checked and every revenue worked out again. The first illegal
action is named by its id, and no log is written. Undone actions are left out,
and chat becomes notes.`,
		examples: []string{"import 12345.json", "import 12345.json --before 212 -g early.jsonl"},
		flags: func() []cli.Flag {
			return []cli.Flag{&cli.StringFlag{Name: "before", Usage: "stop before the action with this `ID`"}}
		},
	}, run: runImport})
}

func runImport(c *call) (err error) {
	if err := c.counted(c.args, 1, 1); err != nil {
		return err
	}
	var options site.Options
	if options.Now, err = now(); err != nil {
		return err
	}
	if c.IsSet("before") {
		if options.Before, err = number[events.Source]("an action's id", c.String("before")); err != nil {
			return err
		}
		options.Before = max(options.Before, 1)
	}
	from, in := c.args[0], c.in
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
	if err := c.create(c.newPath(), game); err != nil {
		return err
	}
	if c.json() {
		return c.out.JSON(game.Status())
	}
	h := game.Header()
	c.out.Say("Imported %s for %s into %s: %s.", titleLabel(h.Title), prose.List(h.Players, "and"), c.newPath(), prose.Count(len(game.Lines()), "line"))
	c.pointTo(c.newPath())
	c.out.Blank()
	c.whatNext(game)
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
