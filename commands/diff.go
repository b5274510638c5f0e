package commands

import (
	"fmt"
	"slices"
	"time"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

func init() {
	register(verb{usage: usage{
		name: "diff", group: auditing, args: "[A] B",
		summary: "compare two copies of a game, side by side",
		about: `Each may be a log or a saved mail. Without A it is your own log. Nothing is
changed, and the exit code is 0 however two sound copies differ.`,
		examples: []string{"diff game.jsonl bobs.jsonl", "diff turn.eml"},
	}, run: diffCopies})
}

// relation is how two copies stand to each other.
type relation string

const (
	sameCopy  relation = "same"
	aLonger   relation = "a-longer"
	bLonger   relation = "b-longer"
	crossed   relation = "crossed"
	forked    relation = "forked"
	otherGame relation = "other-game"
)

func relationOf(d projection.Diff) relation {
	switch {
	case d.Line == 0:
		return sameCopy
	case d.Line == 1:
		return otherGame
	case d.Conflict:
		return forked
	case len(d.Theirs) == 0:
		return aLonger
	case len(d.Mine) == 0:
		return bLonger
	}
	return crossed
}

// comparison is what diff --json shows: each copy from the first line that differs.
type comparison struct {
	Relation      relation       `json:"relation"`
	Line          events.Seq     `json:"line,omitzero"`
	A             []*events.Line `json:"a"`
	B             []*events.Line `json:"b"`
	SecondAttempt events.Player  `json:"second_attempt,omitzero"`
	// Obstacle says why copies that crossed cannot be merged, as with two keys for one seat.
	Obstacle string `json:"obstacle,omitzero"`
	// Changes lead from A's position to B's.
	Changes []change `json:"changes"`
}

func diffCopies(c *call) error {
	if err := c.counted(c.args, 1, 2); err != nil {
		return err
	}
	names := c.args
	if len(names) == 1 {
		own, err := c.pathBeside(names, nil)
		if err != nil {
			return err
		}
		names = []string{own, names[0]}
	}
	a, err := c.readCopy(names[0])
	if err != nil {
		return err
	}
	b, err := c.readCopy(names[1])
	if err != nil {
		return err
	}
	d := a.Diff(b)
	found := comparison{Relation: relationOf(d), Line: d.Line, A: d.Mine, B: d.Theirs, SecondAttempt: d.SecondAttempt}
	if found.Relation == crossed {
		// Stamps are not at issue here, so the clock is that of the later copy.
		if _, _, err := a.Merge(b, slices.MaxFunc([]time.Time{a.Clock(), b.Clock()}, time.Time.Compare)); err != nil {
			found.Obstacle = err.Error()
		}
	}
	if found.Relation == otherGame {
		found.A, found.B = found.A[:1], found.B[:1]
		found.Changes, err = changes(a.Header(), b.Header())
	} else {
		found.Changes, err = changes(a.Status(), b.Status())
	}
	if err != nil {
		return err
	}
	if c.json() {
		return c.out.JSON(found)
	}
	c.tellComparison(found, names[0], names[1])
	if found.Relation == sameCopy {
		c.out.Say("Fingerprint: %s", a.Fingerprint())
	}
	return nil
}

func (c *call) tellComparison(found comparison, a, b string) {
	switch found.Relation {
	case sameCopy:
		c.out.Say("The copies are the same.")
		return
	case otherGame:
		c.out.Say("These are different games: line 1 differs.")
	case aLonger:
		c.out.Say("%s has all of %s, and %s more.", a, b, prose.Count(len(found.A), "line"))
	case bLonger:
		c.out.Say("%s has all of %s, and %s more.", b, a, prose.Count(len(found.B), "line"))
	case crossed:
		if found.Obstacle != "" {
			c.out.Say("The copies crossed at line %d, and cannot be merged: %s", found.Line, found.Obstacle)
		} else {
			c.out.Say("The copies crossed at line %d, with no conflict: receive merges them.", found.Line)
		}
	case forked:
		c.out.Say("The copies fork at line %d: they have different moves in one place. See %s.", found.Line, c.command("help settle"))
	}
	if found.SecondAttempt != "" {
		c.out.Say("%s signed both of the first moves, which proves a second attempt.", found.SecondAttempt)
	}
	c.table(sideBySide(a, b, found.A, found.B))
	if shown := withoutQuotes(found.Changes); len(shown) > 0 {
		c.table(changeTable(shown, "Value", a, b))
	}
}

// sideBySide shows two branches that start at the same line.
func sideBySide(leftName, rightName string, left, right []*events.Line) *screen.Table {
	t := screen.NewTable(screen.Right("Line"), screen.Left(leftName), screen.Left(rightName))
	first := slices.Concat(left, right)[0].Seq
	for i := range max(len(left), len(right)) {
		row := []string{fmt.Sprint(int(first) + i), "", ""}
		for side, lines := range [][]*events.Line{left, right} {
			if i < len(lines) {
				row[1+side] = stamped(lines[i])
			}
		}
		t.Row(row...)
	}
	return t
}

// stamped is a line with its author and time, which tells apart two that read alike.
func stamped(line *events.Line) string {
	text := scriptLine(line.By, line.Event.Words())
	if join, ok := line.Event.(*events.Join); ok {
		text += " with key " + join.Key.Fingerprint()
	}
	return text + line.Time.Format(" (Jan 2 15:04)")
}
