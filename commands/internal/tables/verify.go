package tables

import (
	"fmt"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// Verdict says what verify found in a sound log.
func Verdict(out *screen.Screen, game *projection.Log, found session.Verdict) {
	if found.Dice != nil {
		dice(out, game, found.Dice)
	}
	if found.Ruling != nil {
		ruling(out, found.Ruling)
	}
	Warnings(out, game)
	checked := "chain, dice, rules and books"
	if game.Header().Dice == events.Table {
		checked = "chain, rules and books"
	} else if game.Header().Postal {
		checked = "signatures, " + checked
	}
	out.Paragraph("%s is sound: %s, with %s checked.", found.Game, prose.Count(found.Lines, "line"), checked)
	out.Paragraph("Fingerprint: %s", found.Fingerprint)
}

func dice(out *screen.Screen, game *projection.Log, report *session.DiceReport) {
	switch {
	case len(report.Throws) == 0:
		out.Paragraph("Nothing has been thrown or drawn.")
	case game.Header().Dice == events.Table:
		out.Paragraph("These dice were thrown at the table and typed in, so nothing derives them.")
	default:
		out.Paragraph(`Each throw derives from the text below it. Take the SHA-256 of that text followed by " 0", as big-endian 32-bit numbers: ` +
			"a die is 1 + the next number mod 6, and a draw takes the next number mod the names left. A number so high that it would favour low results is skipped.")
	}
	out.Blank()
	for _, throw := range report.Throws {
		who := string(throw.By)
		if throw.CutBy != "" {
			who += ", cut by " + string(throw.CutBy)
		}
		outcome := strings.TrimPrefix((&events.Roll{Outcome: throw.Outcome}).Words(), "roll ")
		out.Line("Line %d (%s): %s", throw.Roll, who, outcome)
		if throw.Material != "" {
			out.Line("  %s", throw.Material)
		}
	}
	if len(report.Spread) > 0 {
		out.Section(spreadTable(report.Spread))
		out.Blank()
	}
}

func spreadTable(spread []session.Total) *screen.Table {
	const longestBar = 40
	most := longestBar
	for _, t := range spread {
		most = max(most, t.Thrown)
	}
	table := screen.NewTable(screen.Right("Total"), screen.Right("Thrown"), screen.Right("Expected"), screen.Left(""))
	for _, t := range spread {
		table.Row(fmt.Sprint(t.Total), prose.Grouped(t.Thrown), fmt.Sprintf("%.1f", t.Expected), strings.Repeat("#", t.Thrown*longestBar/most))
	}
	return table
}

func ruling(out *screen.Screen, r *session.RulingReport) {
	set := strings.Join(r.Set, " and ")
	if !r.Matters {
		out.Paragraph("With %s, every line would be played just as it was.", set)
		return
	}
	out.Paragraph("With %s, the game first differs at line %d (%s).", set, r.Line, moves.ScriptLine(r.By, r.Move))
	out.Paragraph("%s", r.What)
}
