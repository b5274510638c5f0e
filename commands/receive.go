package commands

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
)

func init() {
	register(verb{usage: usage{
		name: "receive", group: posting, args: "FILE...",
		summary: "take in a log or a saved mail from another player",
		about: `It checks everything before it changes anything. A longer copy is taken, one that
crossed yours is merged, and an equal or older one changes nothing. Your own log
is created if there is none. If a throw waits for your cut, it is made and shown,
unless a proposal is open, which the cut would end.

Another game's copy, or a damaged, forged or forked one, is refused. FILE may be -
for stdin.`,
		examples: []string{"receive turn.eml", "receive bob.eml cy.eml", "receive ~/Downloads/turn.eml -g friday.jsonl"},
	}, run: receive})
}

// readCopy reads logs and saved mails, and merges the logs in them into one.
func (c *call) readCopy(names ...string) (merged *projection.Log, err error) {
	at, err := now()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		logs, err := c.logsSent(name)
		for i := 0; i < len(logs) && err == nil; i++ {
			var game *projection.Log
			if game, err = saves.Parse(bytes.NewReader(logs[i])); err == nil && merged != nil {
				game, _, err = merged.Merge(game, at)
			}
			merged = game
		}
		if err != nil {
			// The usual hints are about mending the player's own log.
			bad := &fault{complaintOf(fmt.Errorf("%s: %w", name, err))}
			bad.Hint, bad.Fork = "", nil
			return nil, bad
		}
	}
	return merged, nil
}

func (c *call) logsSent(name string) ([][]byte, error) {
	in := c.in
	if name != "-" {
		if info, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
			return nil, &events.Damage{Kind: events.Missing, Reason: "there is no such file"}
		}
		file, err := os.Open(name)
		if err != nil {
			return nil, systemError(err)
		}
		defer file.Close()
		in = file
	}
	logs, err := mail.Logs(in)
	if err != nil && !errors.Is(err, events.ErrBadLog) {
		err = systemError(err)
	}
	return logs, err
}

// pathBeside is the player's own log, when other copies may lie beside it. Among
// several it is the one of the same game as theirs, if that is given.
func (c *call) pathBeside(copies []string, theirs *projection.Log) (string, error) {
	own := slices.DeleteFunc(logsIn("."), func(path string) bool {
		return slices.ContainsFunc(copies, func(name string) bool { return sameFile(path, name) })
	})
	if len(own) > 1 && theirs != nil && c.String("game") == "" {
		own = slices.DeleteFunc(own, func(path string) bool {
			game, err := saves.Read(path)
			return err != nil || game.ID() != theirs.ID()
		})
	}
	if len(own) == 1 && c.String("game") == "" {
		return own[0], nil
	}
	return c.path()
}

func sameFile(a, b string) bool {
	one, errA := os.Stat(a)
	other, errB := os.Stat(b)
	return cmp.Or(errA, errB) == nil && os.SameFile(one, other)
}

func receive(c *call) error {
	if err := c.counted(c.args, 1, many); err != nil {
		return err
	}
	at, err := now()
	if err != nil {
		return err
	}
	theirs, err := c.readCopy(c.args...)
	if err != nil {
		return err
	}
	path, err := c.pathBeside(c.args, theirs)
	if errors.Is(err, errNoGame) {
		path = c.newPath()
	} else if err != nil {
		return err
	}
	got, err := saves.DefaultHome().Receive(path, theirs, at)
	if err != nil {
		return c.notReceived(err, path)
	}
	c.noteSaved(len(got.New) > 0 || got.Cut != nil)
	c.warnUnsigned(got.Log)
	if c.json() {
		return c.out.JSON(c.receipt(path, got))
	}
	c.tellReceived(path, got)
	return nil
}

func (c *call) notReceived(err error, path string) error {
	damage, ok := errors.AsType[*events.Damage](err)
	if !ok {
		return err
	}
	err = fmt.Errorf("%s is refused, and %s is unchanged: %w", prose.List(c.args, "and"), path, err)
	if damage.Kind == events.OtherGame {
		wrong := &fault{complaintOf(err)}
		wrong.Hint = "receive " + events.Quote(c.args[0]) + " -g another.jsonl"
		return wrong
	}
	return &forkWith{err, c.args[0]}
}

// receipt is what receive --json shows.
type receipt struct {
	Game    string             `json:"game"`
	Arrival projection.Arrival `json:"arrival"`
	Created bool               `json:"created"`
	New     []logged           `json:"new"`
	Cut     *told              `json:"cut,omitzero"`
	Throw   *projection.Throw  `json:"throw,omitzero"`
	State   state              `json:"state"`
	Moves   []offer            `json:"moves"`
}

func (c *call) receipt(path string, got saves.Received) receipt {
	r := receipt{Game: path, Arrival: got.Arrival, Created: got.Created, State: c.stateOf(got.Log), Moves: offersTo(got.Log, c.me(got.Log))}
	for e := range got.Log.Walk() {
		if isNew(got, e) {
			r.New = append(r.New, loggedOf(e))
		}
	}
	if got.Cut != nil {
		r.Cut, r.Throw = new(toldOf(*got.Cut)), got.Cut.Throw
	}
	return r
}

func isNew(got saves.Received, e projection.Entry) bool {
	_, found := slices.BinarySearch(got.New, e.Line.Seq)
	return found
}

// isNews reports whether a line is new, or may mean something else now that new
// ones stand before it: it is void, or the deciding vote.
func isNews(got saves.Received, e projection.Entry) bool {
	_, vote := e.Line.Event.(*events.Vote)
	return isNew(got, e) || len(got.New) > 0 && e.Line.Seq > got.New[0] && (vote || e.State == projection.Void)
}

func (c *call) tellReceived(path string, got saves.Received) {
	// A whole game that arrives at once is for log to show.
	const mostTold = 60
	h, added := got.Log.Header(), count(len(got.New), "new line")
	switch {
	case got.Created:
		c.out.Say("Created %s: %s for %s, %s.", path, titleLabel(h.Title), prose.List(h.Players, "and"), count(len(got.New), "line"))
		c.pointTo(path)
		c.out.Say("For the house rules: %s.", c.command("rules"))
	case got.Arrival == projection.Same:
		c.out.Say("That is the same as your copy: nothing new.")
	case got.Arrival == projection.Older:
		c.out.Say("That copy is older than yours: nothing new.")
	case got.Arrival == projection.Crossed:
		c.out.Say("That copy crossed yours in the post. Merged %s into %s; nobody has to redo anything.", added, path)
	default:
		c.out.Say("Took %s into %s.", added, path)
	}
	if earlier := len(got.New) - mostTold; earlier > 0 {
		c.out.Say("The last %d follow; for the rest: %s.", mostTold, c.command("log"))
		got.New = got.New[earlier:]
	}
	for e := range got.Log.Walk() {
		if isNews(got, e) {
			recount(c.out, e)
		}
	}
	if got.Cut != nil {
		c.out.Blank()
		c.out.Say("You cut %s's roll (line %d):", got.Cut.Throw.By, got.Cut.Line.Seq)
		narrate(c.out, *got.Cut)
	}
	c.out.Blank()
	// After two joins, say, nobody else may have all the lines.
	c.unsent = got.Cut != nil || got.Arrival == projection.Crossed || len(c.args) > 1
	c.whatNext(got.Log)
}
