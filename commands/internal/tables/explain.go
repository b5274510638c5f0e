package tables

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection"
)

// Explanation shows who made a line, by what rule, and all that it did.
func Explanation(out *screen.Screen, game *projection.Log, e *session.Explanation) {
	origin(out, e)
	t := screen.NewTable(screen.Left("From"), screen.Left("To"), screen.Right("Amount"), screen.Left("For"))
	for _, transfer := range summed(e.Transfers) {
		t.Row(transfer.From, transfer.To, Moved(game, transfer), Purpose(transfer))
	}
	out.Blank()
	if out.Table(t); len(e.Transfers) == 0 {
		out.Paragraph("No money or shares moved.")
	}
	if len(e.Reasons) > 0 {
		why := screen.NewTable(screen.Left("What"), screen.Left("Why"))
		for _, reason := range e.Reasons {
			why.Row(reason.Change, reason.Why)
		}
		out.Section(why)
	}
	out.Blank()
	lineChanges(out, e)
}

func origin(out *screen.Screen, e *session.Explanation) {
	out.Heading("Line %d: %s", e.Seq, moves.ScriptLine(e.By, e.Brief))
	made := "Made"
	if e.By != "" {
		made += " by " + string(e.By)
	}
	out.Paragraph("%s at %s.", made, e.Time.Format(time.RFC3339))
	if e.Key != "" && e.State != projection.Void {
		out.Paragraph("Signed with key %s.", e.Key)
	}
	if e.State != projection.Effective {
		out.Paragraph("It does not count %s.", e.Outcome())
	}
	if e.Fate != "" {
		out.Paragraph("Outcome of the proposal: %s.", e.Fate)
	}
	out.Paragraph("Rule: %s", e.Rule)
	if len(e.Happened) > 0 {
		out.Blank()
	}
	for _, sentence := range e.Happened {
		out.Paragraph("%s", sentence)
	}
	if p, ok := e.Line.Event.(*events.Proposal); ok && len(p.Losing) > 0 {
		out.Paragraph("The losing branch, kept as evidence:")
		for _, line := range p.Losing {
			hang(out, fmt.Sprintf("%4d  ", line.Seq), stamped(line))
		}
	}
}

// lineChanges shows every player's cash and worth, then whatever else changed.
func lineChanges(out *screen.Screen, e *session.Explanation) {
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
	out.Table(t)
	rest := slices.DeleteFunc(condensed(withoutQuotes(e.Changes)), func(ch session.Change) bool {
		// A whole list of records, such as the bank's trains, is too much for a cell.
		return strings.HasPrefix(ch.Before, "[{") || strings.HasPrefix(ch.After, "[{") || ch.Path == "bank" && e.After.Rail != nil && e.After.EndlessBank ||
			strings.HasPrefix(ch.Path, "players.") && (strings.HasSuffix(ch.Path, ".cash") || strings.HasSuffix(ch.Path, ".worth"))
	})
	if len(rest) > 0 {
		out.Section(changeTable(rest, "Also changed", "Before", "After"))
	}
}
