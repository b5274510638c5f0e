package tables

import (
	"fmt"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/projection"
)

// Standings shows the players by rank, and how near each ending is.
func Standings(out *screen.Screen, game *projection.Log, s session.Standings) {
	status := game.Status()
	out.Heading("Standings after line %d, in %s", status.Seq, game.RoundName())
	t := screen.NewTable(screen.Right("#"), screen.Left("Player"), screen.Right("Worth"), screen.Right("Cash"), screen.Right("Shares"),
		screen.Right("Privates"), screen.Right("Other"), screen.Right("Debts"), screen.Right("Behind"), screen.Right("Change"))
	money := status.Currency.Format
	for _, p := range s.Players {
		change := money(p.Change)
		if p.Change > 0 {
			change = "+" + change
		}
		t.Row(fmt.Sprint(p.Rank), string(p.Player), money(p.Worth), money(p.Cash), money(p.Shares), moneyIfAny(status, p.Privates),
			moneyIfAny(status, p.Other), moneyIfAny(status, p.Debts), moneyIfAny(status, p.Gap), change)
	}
	out.Section(t)
	out.Paragraph("The change is since line %d, where %s began.", s.Since.Line, s.Since.Name)
	out.Blank()
	if status.Over {
		out.Heading("%s", session.TurnOf(status))
		return
	}
	out.Heading("How near the end is")
	for _, ending := range s.Endings {
		out.Paragraph("%s: %s.", words.Capitalised(ending.Name), ending.Value)
	}
	if len(s.Endings) == 0 {
		out.Paragraph("This game has no target and no limit, so it ends when the players agree.")
	}
}
