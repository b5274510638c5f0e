package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// withoutQuotes leaves out the quotes, which repeat the prices.
func withoutQuotes(all []session.Change) []session.Change {
	return slices.DeleteFunc(slices.Clone(all), func(ch session.Change) bool { return strings.HasPrefix(ch.Path, "stocks.") })
}

func changeTable(all []session.Change, what, before, after string) *screen.Table {
	t := screen.NewTable(screen.Left(what).Whole(), screen.Left(before), screen.Left(after))
	for _, ch := range all {
		t.Row(ch.Path, valueText(ch.Before), valueText(ch.After))
	}
	return t
}

// valueText shows that a value is missing, and lets a list be wrapped between its items.
func valueText(value string) string {
	if strings.HasPrefix(value, "[") {
		return strings.ReplaceAll(value, ",", ", ")
	}
	return cmp.Or(value, "(none)")
}

// Comparison says how the copies named a and b stand, and shows them side by side.
func Comparison(out *screen.Screen, found session.Comparison, a, b string) {
	switch found.Relation {
	case session.SameCopy:
		out.Paragraph("The copies are the same.")
		return
	case session.OtherGame:
		if found.Played != nil {
			playedComparison(out, found, a, b)
			return
		}
		out.Paragraph("These are different games: line 1 differs.")
	case session.ALonger:
		out.Paragraph("%s has all of %s, and %s more.", a, b, prose.Count(len(found.A), "line"))
	case session.BLonger:
		out.Paragraph("%s has all of %s, and %s more.", b, a, prose.Count(len(found.B), "line"))
	case session.Crossed:
		if found.Obstacle != "" {
			out.Paragraph("The copies crossed at line %d, and cannot be merged: %s", found.Line, found.Obstacle)
		} else {
			out.Paragraph("The copies crossed at line %d, with no conflict: receive merges them.", found.Line)
		}
	case session.Forked:
		out.Paragraph("The copies fork at line %d: they have different moves in one place. See %s.", found.Line, out.Command("help settle"))
	}
	if found.SecondAttempt != "" {
		out.Paragraph("%s signed both of the first moves, which proves a second attempt.", found.SecondAttempt)
	}
	out.Section(sideBySide(a, b, found.A, found.B))
	if shown := withoutQuotes(found.Changes); len(shown) > 0 {
		out.Section(changeTable(shown, "Value", a, b))
	}
}

// playedComparison says how the moves of two separate logs compare, and what their first lines differ in.
func playedComparison(out *screen.Screen, found session.Comparison, a, b string) {
	p := found.Played
	if slices.ContainsFunc(found.Changes, func(c session.Change) bool { return strings.HasPrefix(c.Path, "rules.") }) {
		out.Paragraph("These are different games, under other house rules.")
	} else {
		out.Paragraph("These are separate logs, since line 1 differs, so their moves are compared.")
	}
	switch {
	case p.Same && p.SameResult:
		out.Paragraph("The same moves were played in both (%s), with the same result.", prose.Count(p.Alike, "move"))
	case p.Same:
		out.Paragraph("The same moves were played in both (%s), but the players' books differ.", prose.Count(p.Alike, "move"))
	default:
		out.Paragraph("Move %d is the first that differs:", p.Alike+1)
		t := screen.NewTable(screen.Left("Log"), screen.Right("Line"), screen.Left("Move"))
		for i, move := range []*session.PlayedMove{p.A, p.B} {
			if name := []string{a, b}[i]; move == nil {
				t.Row(name, "", "(no more moves)")
			} else {
				t.Row(name, fmt.Sprint(move.Seq), moves.ScriptLine(move.By, move.Move))
			}
		}
		out.Section(t)
	}
	if shown := slices.DeleteFunc(slices.Clone(found.Changes), func(c session.Change) bool { return c.Path == "nonce" }); len(shown) > 0 {
		out.Section(changeTable(shown, "In line 1", a, b))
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
	text := moves.ScriptLine(line.By, line.Event.Words())
	if join, ok := line.Event.(*events.Join); ok {
		text += " with key " + join.Key.Fingerprint()
	}
	return text + line.Time.Format(" (Jan 2 15:04)")
}

// Fork shows two branches from the first line in which they differ.
func Fork(out *screen.Screen, fork *projection.Fork) {
	out.Blank()
	out.Table(sideBySide("Your copy", "The other copy", fork.Mine, fork.Theirs))
	out.Blank()
	if fork.Offered {
		out.Paragraph("If you agree that the other copy stands, concede. Your branch is kept in it as evidence.")
	} else {
		out.Paragraph("Agree with the others which copy stands. settle proposes yours, or with --theirs the other, and keeps the losing branch as evidence.")
	}
}
