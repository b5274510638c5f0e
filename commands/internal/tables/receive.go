package tables

import (
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
)

// Received says what a copy brought into the log at path. Where, unless it is "",
// says how to reach that log.
func Received(out *screen.Screen, path, where string, got saves.Received) {
	h, added := got.Log.Header(), prose.Count(len(got.New), "new line")
	switch {
	case got.Created:
		out.Paragraph("Created %s: %s for %s, %s.", path, session.TitleLabel(h.Title), prose.List(h.Players, "and"), prose.Count(len(got.New), "line"))
		if where != "" {
			out.Paragraph("%s", where)
		}
		out.Paragraph("For the house rules: %s.", out.Command("rules"))
	case got.Arrival == projection.Same:
		out.Paragraph("That is the same as your copy: nothing new.")
	case got.Arrival == projection.Older:
		out.Paragraph("That copy is older than yours: nothing new.")
	case got.Arrival == projection.Crossed:
		out.Paragraph("That copy crossed yours in the post. Merged %s into %s; nobody has to redo anything.", added, path)
	default:
		out.Paragraph("Took %s into %s.", added, path)
	}
	Consequences(out, got)
}

// Consequences tells the new lines of a copy, the twins that gave way, and the
// player's own cut and private orders.
func Consequences(out *screen.Screen, got saves.Received) {
	// A whole game that arrives at once is for log to show.
	const mostShown = 60
	if len(got.Dropped) > 0 {
		out.Paragraph("%s", session.DroppedText(got.Dropped))
	}
	if earlier := len(got.New) - mostShown; earlier > 0 {
		out.Paragraph("The last %d follow; for the rest: %s.", mostShown, out.Command("log"))
		got.New = got.New[earlier:]
	}
	for e := range got.Log.Walk() {
		if session.IsNews(got, e) {
			Recount(out, e)
		}
	}
	if got.Cut != nil {
		out.Blank()
		out.Paragraph("You cut %s's roll (line %d):", got.Cut.Throw.By, got.Cut.Line.Seq)
		Narrate(out, *got.Cut)
	}
	if len(got.Ordered.Entries)+len(got.Ordered.Notes) > 0 {
		out.Blank()
		Ordered(out, got.Ordered)
	}
}
