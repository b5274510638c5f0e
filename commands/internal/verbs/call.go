package verbs

import (
	"io"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Console is where commands read and write, and the device that they act on.
type Console struct {
	*session.Device
	In        io.Reader
	Out, Errs *screen.Screen
	// Stderr is for progress bars, which must pass the screen's filter.
	Stderr io.Writer
	// Verbs are all the commands, and Dispatch runs a line that names one of them.
	Verbs    List
	Dispatch func(con *Console, line []string) error
	// Unsent is set once a log has lines that the other players may all lack.
	Unsent bool
	// Draft is the game so far inside a script, which views show in place of the log.
	Draft *projection.Log
}

// Call is one run of a verb. The embedded Context reads its flags.
type Call struct {
	*cli.Context
	*Console
	*words.Usage
	// Args are the arguments, and Line is all that was typed but the verb.
	Args, Line []string
}

// JSON reports whether the answer is wanted in JSON.
func (c *Call) JSON() bool { return c.Bool("json") }

// Game is the session on the log that the command is for.
func (c *Call) Game() (*session.Session, error) {
	path, err := c.Path()
	return c.Session(path), err
}

// Open folds the log, up to the line that --at names.
func (c *Call) Open() (*projection.Log, error) {
	game, err := c.OpenWhole()
	if err != nil {
		return nil, err
	}
	return c.UpTo(game)
}

// OpenWhole folds all of the log.
func (c *Call) OpenWhole() (*projection.Log, error) {
	if c.Draft != nil {
		return c.Draft, nil
	}
	s, err := c.Game()
	if err != nil {
		return nil, err
	}
	return s.Open()
}

// Peek reads the log without holding it against the accepted copy, and so changes
// nothing on this machine. It is for help and completion.
func (c *Call) Peek() (*projection.Log, error) {
	path, err := c.Path()
	if err != nil {
		return nil, err
	}
	return c.Saves.Read(path)
}

// UpTo is a game as far as the line that --at names.
func (c *Call) UpTo(game *projection.Log) (*projection.Log, error) {
	if !c.IsSet("at") {
		return game, nil
	}
	at, err := moves.LineOrRound(game, c.String("at"))
	if err != nil {
		return nil, err
	}
	return game.At(at)
}

// Create saves a game in a log that does not exist yet.
func (c *Call) Create(path string, game *projection.Log) error {
	return words.WithHint(c.Session(path).Create(game), "help "+c.Name)
}

// ShowPlayed says what a new line did, who is next and what they can type. It
// takes all that the session returned, and passes an error on.
func (c *Call) ShowPlayed(p session.Played, err error) error {
	if err != nil {
		return err
	}
	if p.Private != nil {
		return c.showPrivate(p)
	}
	entry := p.Entries[0]
	if c.JSON() {
		return c.Out.JSON(c.ResultOf(p.Game, entry))
	}
	tables.Narrate(c.Out, entry)
	c.Out.Blank()
	status := p.Game.Status()
	if _, remark := entry.Line.Event.(*events.Note); !remark {
		tables.FinalScores(c.Out, status)
	}
	c.ShowNextOf(p.Game, status)
	return nil
}

// ShowNext says who is next and what they can type, unless that is a bot.
func (con *Console) ShowNext(game *projection.Log) { con.ShowNextOf(game, game.Status()) }

// ShowNextOf is ShowNext for a game whose status is at hand.
func (con *Console) ShowNextOf(game *projection.Log, status view.Status) {
	if con.Bots[status.Mover] == "" {
		tables.Next(con.Out, game, status, tables.Viewer{Me: con.Me(game), Unsent: con.Unsent, Syncs: game.Header().Postal && con.Syncs()})
	}
}

// ShowProblem writes out the answer so far, and then a problem.
func (con *Console) ShowProblem(p session.Problem, asJSON bool) {
	// With nowhere left to complain to, a failure of stderr goes unreported.
	_ = con.Out.Flush()
	if asJSON {
		_ = con.Errs.JSONLine(p)
	} else {
		tables.Problem(con.Errs, p)
	}
	_ = con.Errs.Flush()
}

// These flags choose some of a log's lines, which Call.Lines reads.
var (
	LinesFlag = words.Flag{Name: "lines", About: "only the lines `A-B`, A-, -B or A"}
	RoundFlag = words.Flag{Name: "round", About: "only the lines played in `ROUND`: SR4, OR4.2, R12"}
)

// Lines reads --lines and --round.
func (c *Call) Lines(game *projection.Log) (session.Lines, error) {
	return session.ChooseLines(game, c.String("lines"), c.String("round"))
}
