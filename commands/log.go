package commands

import (
	"fmt"
	"iter"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/projection"
)

func init() {
	register(verb{usage: usage{
		name: "log", group: looking,
		summary:  "show the history, with notes and undone moves",
		examples: []string{"log", "log --last 10", "log --as Ann", "log --script"},
		flags: func() []cli.Flag {
			return []cli.Flag{
				&cli.StringFlag{Name: "last", Aliases: []string{"n"}, Usage: "show only the last `N` lines"},
				&cli.BoolFlag{Name: "times", Usage: "show when each line was written, in UTC"},
				&cli.BoolFlag{Name: "script", Usage: "print a script that reproduces the game"},
			}
		},
	}, at: true, run: viewing(showLog)})
}

// logged is a line of the history, as --json shows it.
type logged struct {
	told
	Time     time.Time        `json:"time"`
	Type     events.Type      `json:"type"`
	State    projection.State `json:"state"`
	UndoneBy events.Seq       `json:"undone_by,omitzero"`
	Why      string           `json:"why,omitzero"`
	Fate     projection.Fate  `json:"fate,omitzero"`
}

func loggedOf(e projection.Entry) logged {
	return logged{toldOf(e), e.Line.Time, e.Line.Event.Type(), e.State, e.UndoneBy, e.Why, e.Fate}
}

func showLog(c *call, game *projection.Log) error {
	if c.Bool("script") {
		return printScript(c, game)
	}
	by, err := player(game, c.String("as"))
	if err != nil {
		return err
	}
	last := len(game.Lines())
	if c.IsSet("last") {
		if last, err = number[int]("a number of lines", c.String("last")); err != nil {
			return err
		}
	}
	history := lastLines(game, by, last)
	if c.json() {
		return screen.JSONArray(c.out, history)
	}
	t := screen.NewTable(screen.Right("Line"), screen.Left("When").Whole(), screen.Left("Who"), screen.Left("Move"), screen.Left("What happened"))
	for line := range history {
		when := ""
		if c.Bool("times") {
			when = line.Time.Format("2006-01-02 15:04")
		}
		t.Row(fmt.Sprint(line.Seq), when, string(line.By), line.Move, line.outcome())
	}
	c.out.Table(t)
	return nil
}

// lastLines yields the last n lines by a player, or by anybody for "".
func lastLines(game *projection.Log, by events.Player, n int) iter.Seq[logged] {
	wanted := func(line *events.Line) bool { return by == "" || line.By == by }
	first := len(game.Lines())
	for ; first > 0 && n > 0; first-- {
		if wanted(game.Lines()[first-1]) {
			n--
		}
	}
	return func(yield func(logged) bool) {
		for e := range game.Walk() {
			if int(e.Line.Seq) > first && wanted(e.Line) && !yield(loggedOf(e)) {
				return
			}
		}
	}
}

func (l logged) outcome() string {
	switch l.State {
	case projection.Undone:
		return fmt.Sprintf("(undone by line %d)", l.UndoneBy)
	case projection.Void:
		return fmt.Sprintf("(void: %s)", l.Why)
	}
	if l.Fate != "" {
		return fmt.Sprintf("(%s) %s", l.Fate, strings.Join(l.Happened, " "))
	}
	return strings.Join(l.Happened, " ")
}
