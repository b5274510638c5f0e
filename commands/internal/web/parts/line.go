package parts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection"
)

// Line is a line of the log, in words.
type Line struct {
	Seq events.Seq `json:"seq"`
	// Round is the round in which it was played.
	Round string        `json:"round"`
	When  string        `json:"when"`
	By    events.Player `json:"by"`
	// Move is empty for a note.
	Move     string   `json:"move,omitzero"`
	Note     string   `json:"note,omitzero"`
	Happened []string `json:"happened,omitempty"`
	// Fate says how a proposal ended, why the line is void, or which line undid it.
	Fate string `json:"fate,omitzero"`
	// Struck is set if it was undone or is void.
	Struck   bool       `json:"struck,omitzero"`
	UndoneBy events.Seq `json:"undoneBy,omitzero"`
}

// LineOf describes an entry of a game, all but its round.
func LineOf(game *projection.Log, entry projection.Entry) Line {
	told := session.Narrate(entry)
	line := Line{
		Seq: told.Seq, When: entry.Line.Time.UTC().Format("2006-01-02 15:04 UTC"), By: told.By, Move: screen.Escape(told.Brief),
		Fate: string(entry.Fate), Struck: entry.State != projection.Effective, UndoneBy: entry.UndoneBy,
	}
	switch event := entry.Line.Event.(type) {
	case *events.Note:
		var texts []string
		for text := range strings.Lines(event.Text) {
			texts = append(texts, screen.Escape(strings.TrimRight(text, "\r\n")))
		}
		line.Move, line.Note, told.Happened = "", strings.Join(texts, "\n"), nil
	case *events.Proposal:
		told.Happened = append(told.Happened, branches(game, entry.Line.By, event.Losing)...)
	}
	for _, sentence := range told.Happened {
		line.Happened = append(line.Happened, screen.Escape(sentence))
	}
	switch entry.State {
	case projection.Undone:
		line.Fate = fmt.Sprint("undone by line ", entry.UndoneBy)
	case projection.Void:
		line.Fate = screen.Escape("void: " + entry.Why)
	case projection.Effective:
	}
	return line
}

// branches says which copy of a fork is which, and what was played in each.
func branches(game *projection.Log, proposer events.Player, losing []*events.Line) []string {
	if len(losing) == 0 || slices.Contains(losing, nil) || losing[0].Seq < 1 || int(losing[0].Seq) > len(game.Lines()) {
		return nil
	}
	quote := func(l *events.Line) string {
		return fmt.Sprintf("line %d, “%s” by %s", l.Seq, l.Event.Words(), cmp.Or(l.By, "the referee"))
	}
	own := game.Lines()[losing[0].Seq-1:]
	firstMove := max(0, slices.IndexFunc(own, func(l *events.Line) bool { return !events.IsAside(l.Event) }))
	lost := make([]string, len(losing))
	for i, l := range losing {
		lost[i] = quote(l)
	}
	return []string{
		fmt.Sprintf("“This copy” is the log shown here, which %s put forward. It has %s.", cmp.Or(proposer, "the referee"), quote(own[firstMove])),
		fmt.Sprintf("The losing copy had in its place %s.", strings.Join(lost, "; ")),
	}
}
