package look

import (
	"cmp"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
)

var logVerb = &verbs.Verb{Usage: words.Usage{
	Name: "log", Group: words.Looking,
	Summary:  "show the history, with notes and undone moves",
	About:    "A line belongs to the round in which it was played, though it may begin the next. The filters can be combined.",
	Examples: []string{"log", "log --last 10", "log --round OR5.1 --company PRR", "log --player Ann", "log --hex H10", "log --script"},
	Flags: []words.Flag{
		{Name: "last", Aliases: []string{"n"}, About: "show only the last `N` lines"},
		verbs.RoundFlag, verbs.LinesFlag,
		{Name: "player", About: "only the lines that `NAME` made"},
		{Name: "company", Aliases: []string{"stock"}, About: "only the lines that name or pay `COMPANY`, or move its price"},
		{Name: "hex", About: "only the lines that put a tile or a token on `HEX`"},
		{Name: "times", Kind: words.Switch, About: "show when each line was written, in UTC"},
		{Name: "script", Kind: words.Switch, About: "print a script that reproduces the game"},
	},
}, At: true, Run: verbs.Viewing(showLog)}

func showLog(c *verbs.Call, game *projection.Log) error {
	if c.Bool("script") {
		return printScript(c, game)
	}
	filter, err := historyFilter(c, game)
	if err != nil {
		return err
	}
	history := session.History(game, filter)
	if c.JSON() {
		return screen.JSONArray(c.Out, history)
	}
	tables.History(c.Out, history, c.Bool("times"))
	return nil
}

func historyFilter(c *verbs.Call, game *projection.Log) (f session.HistoryFilter, err error) {
	if f.By, err = moves.PlayerNamed(game, cmp.Or(c.String("player"), c.String("as"))); err != nil {
		return f, err
	}
	if c.IsSet("company") {
		if f.Stock, err = moves.AnyStockNamed(game, c.String("company")); err != nil {
			return f, err
		}
	}
	if c.IsSet("hex") {
		rail, err := railwayOf("--hex", game)
		if err != nil {
			return f, err
		}
		if f.Hex, err = moves.HexNamed(rail, c.String("hex")); err != nil {
			return f, err
		}
	}
	if c.IsSet("last") {
		f.Last = new(int)
		if *f.Last, err = words.Number[int]("a number of lines", c.String("last")); err != nil {
			return f, err
		}
	}
	f.Lines, err = c.Lines(game)
	return f, err
}

func printScript(c *verbs.Call, game *projection.Log) error {
	script, err := session.Script(game, screen.Escape)
	if err == nil && c.JSON() {
		return c.Out.JSON(map[string]string{"script": script})
	}
	c.Out.Printf("%s", script)
	return err
}
