package tables

import (
	"cmp"
	"fmt"
	"slices"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Recount tells a line of the log under its number, with what came of it.
func Recount(out *screen.Screen, e projection.Entry) {
	t := session.Narrate(e)
	hang(out, fmt.Sprintf("%4d  ", t.Seq), moves.ScriptLine(t.By, t.Brief))
	if outcome := session.HistoryLineOf(e).Outcome(); outcome != "" {
		hang(out, "        ", outcome)
	}
}

// FinalScores ranks the players, if the game is over.
func FinalScores(out *screen.Screen, status view.Status) {
	if !status.Over {
		return
	}
	slices.SortStableFunc(status.Players, func(a, b view.Player) int { return cmp.Compare(b.Worth, a.Worth) })
	out.Table(worthsTable(status))
	out.Blank()
}

func worthsTable(s view.Status) *screen.Table {
	t := screen.NewTable(screen.Left("Player"), screen.Right("Worth"), screen.Left(""))
	for _, p := range s.Players {
		t.Row(string(p.Name), s.Currency.Format(p.Worth), winnerMark(s, p.Name))
	}
	return t
}

// Narrate says what a line did.
func Narrate(out *screen.Screen, entry projection.Entry) {
	t := session.Narrate(entry)
	if len(t.Happened) == 0 {
		out.Paragraph("Line %d: %s", t.Seq, moves.ScriptLine(t.By, t.Brief))
	}
	for _, sentence := range t.Happened {
		out.Paragraph("%s", sentence)
	}
}

func winnerMark(s view.Status, name events.Player) string {
	if slices.Contains(s.Winners, name) {
		return "winner"
	}
	return ""
}
