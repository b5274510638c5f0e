package commands

import (
	"errors"
	"fmt"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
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
	h, added := got.Log.Header(), prose.Count(len(got.New), "new line")
	switch {
	case got.Created:
		c.out.Say("Created %s: %s for %s, %s.", path, titleLabel(h.Title), prose.List(h.Players, "and"), prose.Count(len(got.New), "line"))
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
