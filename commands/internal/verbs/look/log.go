package look

import (
	"fmt"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
)

var logVerb = &verbs.Verb{Usage: words.Usage{
	Name: "log", Group: words.Looking,
	Summary:  "show the history, with notes and undone moves",
	Examples: []string{"log", "log --last 10", "log --as Ann", "log --script"},
	Flags: []words.Flag{
		{Name: "last", Aliases: []string{"n"}, About: "show only the last `N` lines"},
		{Name: "times", Kind: words.Switch, About: "show when each line was written, in UTC"},
		{Name: "script", Kind: words.Switch, About: "print a script that reproduces the game"},
	},
}, At: true, Run: verbs.Viewing(showLog)}

func showLog(c *verbs.Call, game *projection.Log) error {
	if c.Bool("script") {
		return printScript(c, game)
	}
	by, err := moves.PlayerNamed(game, c.String("as"))
	if err != nil {
		return err
	}
	last := len(game.Lines())
	if c.IsSet("last") {
		if last, err = words.Number[int]("a number of lines", c.String("last")); err != nil {
			return err
		}
	}
	history := session.History(game, by, last)
	if c.JSON() {
		return screen.JSONArray(c.Out, history)
	}
	t := screen.NewTable(screen.Right("Line"), screen.Left("When").Whole(), screen.Left("Who"), screen.Left("Move"), screen.Left("What happened"))
	for line := range history {
		when := ""
		if c.Bool("times") {
			when = line.Time.Format("2006-01-02 15:04")
		}
		t.Row(fmt.Sprint(line.Seq), when, string(line.By), line.Move, line.Outcome())
	}
	c.Out.Table(t)
	return nil
}

func printScript(c *verbs.Call, game *projection.Log) error {
	script, err := session.Script(game, screen.Escape)
	if err == nil && c.JSON() {
		return c.Out.JSON(map[string]string{"script": script})
	}
	c.Out.Printf("%s", script)
	return err
}
