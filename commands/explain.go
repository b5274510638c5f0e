package commands

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

func init() {
	register(verb{usage: usage{
		name: "explain", group: auditing, args: "LINE",
		summary: "show who made a line, by what rule, and all that it did",
		about: `It shows the author and the time, the rule, each payment, and the position
before and after. A line that was later undone is shown as it was played.`,
		examples: []string{"explain 42", "explain 42 --json"},
	}, run: viewing(explainLine)})
}

// explanation is a line as explain --json shows it.
type explanation struct {
	logged
	// Key is the fingerprint of the key that holds the author's seat.
	Key     string            `json:"key,omitzero"`
	Rule    string            `json:"rule"`
	Fate    projection.Fate   `json:"fate,omitzero"`
	Throw   *projection.Throw `json:"throw,omitzero"`
	Changes []change          `json:"changes"`
	// Before is nil for line 1.
	Before *view.Status `json:"before"`
	After  view.Status  `json:"after"`
	Line   *events.Line `json:"line"`
}

func entryAt(game *projection.Log, n events.Seq) (entry projection.Entry) {
	for entry = range game.Walk() {
		if entry.Line.Seq == n {
			break
		}
	}
	return entry
}

func explanationOf(game *projection.Log, n events.Seq) (*explanation, error) {
	after, err := game.At(n)
	if err != nil {
		return nil, err
	}
	then, since := entryAt(after, n), entryAt(game, n)
	e := &explanation{logged: loggedOf(since), Rule: after.RuleFor(then.Line.Event), Fate: since.Fate,
		Throw: then.Throw, After: after.Status(), Line: then.Line}
	e.told = toldOf(then)
	if n == 1 {
		e.Key = after.Signer(e.Line)
		return e, nil
	}
	before, err := game.At(n - 1)
	if err != nil {
		return nil, err
	}
	e.Key, e.Before = before.Signer(e.Line), new(before.Status())
	e.Changes, err = changes(*e.Before, e.After)
	return e, err
}

func explainLine(c *call, game *projection.Log) error {
	if err := c.counted(c.args, 1, 1); err != nil {
		return err
	}
	n, err := lineNumber(game, c.args[0])
	if err != nil {
		return err
	}
	e, err := explanationOf(game, n)
	if err != nil {
		return err
	}
	if c.json() {
		return c.out.JSON(e)
	}
	c.tellOrigin(e)
	t := screen.NewTable(screen.Left("From"), screen.Left("To"), screen.Right("Amount"), screen.Left("For"))
	for _, transfer := range e.Transfers {
		t.Row(transfer.From, transfer.To, moved(game, transfer), purpose(transfer))
	}
	c.out.Blank()
	if c.out.Table(t); len(e.Transfers) == 0 {
		c.out.Say("No money or shares moved.")
	}
	c.out.Blank()
	c.tellChanges(e)
	return nil
}

func (c *call) tellOrigin(e *explanation) {
	c.out.Heading("Line %d: %s", e.Seq, scriptLine(e.By, e.Move))
	made := "Made"
	if e.By != "" {
		made += " by " + string(e.By)
	}
	c.out.Say("%s at %s.", made, e.Time.Format(time.RFC3339))
	if e.Key != "" && e.State != projection.Void {
		c.out.Say("Signed with key %s.", e.Key)
	}
	if e.State != projection.Effective {
		c.out.Say("It does not count %s.", e.outcome())
	}
	if e.Fate != "" {
		c.out.Say("Outcome of the proposal: %s.", e.Fate)
	}
	c.out.Say("Rule: %s", e.Rule)
	if len(e.Happened) > 0 {
		c.out.Blank()
	}
	for _, sentence := range e.Happened {
		c.out.Say("%s", sentence)
	}
	if p, ok := e.Line.Event.(*events.Proposal); ok && len(p.Losing) > 0 {
		c.out.Say("The losing branch, kept as evidence:")
		for _, line := range p.Losing {
			hang(c.out, fmt.Sprintf("%4d  ", line.Seq), stamped(line))
		}
	}
}

// tellChanges shows every player's cash and worth, then whatever else changed.
func (c *call) tellChanges(e *explanation) {
	money := e.After.Currency.Format
	t := screen.NewTable(screen.Left("Player"), screen.Right("Cash before"), screen.Right("Cash after"),
		screen.Right("Worth before"), screen.Right("Worth after"))
	for i, p := range e.After.Players {
		var cash, worth string
		if e.Before != nil {
			cash, worth = money(e.Before.Players[i].Cash), money(e.Before.Players[i].Worth)
		}
		t.Row(string(p.Name), cash, money(p.Cash), worth, money(p.Worth))
	}
	c.out.Table(t)
	rest := slices.DeleteFunc(withoutQuotes(e.Changes), func(ch change) bool {
		return strings.HasPrefix(ch.Path, "players.") && (strings.HasSuffix(ch.Path, ".cash") || strings.HasSuffix(ch.Path, ".worth"))
	})
	if len(rest) > 0 {
		c.table(changeTable(rest, "Also changed", "Before", "After"))
	}
}
