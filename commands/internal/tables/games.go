package tables

import (
	"fmt"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events/prose"
)

// Games lists games, and says on errs what is wrong with the bad ones.
func Games(out, errs *screen.Screen, all []session.Listing) {
	t := screen.NewTable(screen.Left("Log"), screen.Left("Title"), screen.Right("Lines"),
		screen.Left("Waiting for"), screen.Right("How long"), screen.Left(""))
	for _, l := range all {
		switch {
		case l.Error != nil:
			t.Row(l.Game, "", "", "", "", "BAD")
			errs.Paragraph("%s: %s", l.Game, strings.TrimPrefix(l.Error.Message, l.Game+": "))
		case l.Over:
			t.Row(l.Game, session.TitleLabel(l.Title), prose.Grouped(l.Lines), "", "", "won by "+prose.List(l.Winners, "and"))
		default:
			mark := ""
			if l.YourTurn {
				mark = "your turn"
			}
			t.Row(l.Game, session.TitleLabel(l.Title), prose.Grouped(l.Lines), prose.List(l.WaitingFor, "and"), HowLong(l.Seconds), mark)
		}
	}
	out.Table(t)
}

// HowLong words a wait that is given in seconds.
func HowLong(seconds int64) string {
	switch minutes := seconds / 60; {
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	case minutes < 48*60:
		return prose.Count(int(minutes/60), "hour")
	default:
		return prose.Count(int(minutes/(24*60)), "day")
	}
}
