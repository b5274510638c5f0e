package commands

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
)

// call is one run of a verb. The embedded Context reads its flags.
type call struct {
	*cli.Context
	*console
	*usage
	// args are the arguments, and line is all that was typed but the verb.
	args, line []string
	// key is this machine's, once a postal game has needed it.
	key *events.Key
}

func (c *call) json() bool { return c.Bool("json") }

// now is the clock, or what SCRIP_NOW puts in its place.
func now() (time.Time, error) {
	typed := os.Getenv("SCRIP_NOW")
	if typed == "" {
		return time.Now(), nil
	}
	return parseTime("SCRIP_NOW", typed)
}

func parseTime(what, typed string) (time.Time, error) {
	t, err := time.Parse(time.RFC3339, strings.ToUpper(strings.TrimSpace(typed)))
	if err != nil {
		return t, words.Errorf("%s is %q, which is not a time such as 2030-01-31T18:00:00Z.", what, typed)
	}
	return t, nil
}

// logsIn lists the logs in a folder. One that cannot be read has none.
func logsIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && name[0] != '.' && strings.HasSuffix(strings.ToLower(name), ".jsonl") {
			names = append(names, filepath.Join(folder, name))
		}
	}
	return names
}

// path is the log to use: the one named, or the only one here.
func (c *call) path() (string, error) {
	if path := c.String("game"); path != "" {
		return path, nil
	}
	switch found := logsIn("."); len(found) {
	case 0:
		return "", errNoGame
	case 1:
		return found[0], nil
	default:
		return "", words.Errorf("There are several games here: %s. Choose one with -g, or set SCRIP_GAME.",
			prose.List(found, "and")).Try("-g " + events.Quote(found[0]) + " " + c.name)
	}
}

// newPath is the log to create: the one named, or game.jsonl.
func (c *call) newPath() string { return cmp.Or(c.String("game"), "game.jsonl") }

// open folds the log, up to the line that --at names.
func (c *call) open() (*projection.Log, error) {
	game := c.draft
	if game == nil {
		path, err := c.path()
		if err != nil {
			return nil, err
		}
		if game, err = openLog(path); err != nil {
			return nil, err
		}
	}
	return c.upTo(game)
}

// upTo is a game as far as the line that --at names.
func (c *call) upTo(game *projection.Log) (*projection.Log, error) {
	if !c.IsSet("at") {
		return game, nil
	}
	at, err := lineNumber(game, c.String("at"))
	if err != nil {
		return nil, err
	}
	return game.At(at)
}

// openLog folds a log, and holds it against what this machine has seen of it.
func openLog(path string) (*projection.Log, error) {
	at, err := now()
	if err != nil {
		return nil, err
	}
	return saves.DefaultHome().Open(path, at)
}

// lineNumber reads the number of a line that the log has.
func lineNumber(game *projection.Log, typed string) (events.Seq, error) {
	n, err := words.Number("a line number", strings.TrimPrefix(typed, "#"))
	if last := len(game.Lines()); err == nil && (n < 1 || n > int64(last)) {
		err = words.Errorf("There is no line %d: the log has lines 1 to %d.", n, last)
	}
	return events.Seq(n), withHint(err, "log")
}

// player finds a player by a name as typed. It gives "" for "".
func player(game *projection.Log, typed string) (events.Player, error) {
	if typed == "" {
		return "", nil
	}
	name, err := words.Match("player", typed, game.Header().Players)
	return name, withHint(err, "status")
}

// viewing makes a verb's run from a function that shows the opened game.
func viewing(show func(*call, *projection.Log) error) func(*call) error {
	return func(c *call) error {
		game, err := c.open()
		if err != nil {
			return err
		}
		return show(c, game)
	}
}

// table writes a table after a blank line.
func (c *call) table(t *screen.Table) {
	c.out.Blank()
	c.out.Table(t)
}
