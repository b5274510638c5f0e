package tables

import (
	"fmt"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/events"
)

// Offers lists legal moves. Those that are not for the player you name their mover.
func Offers(out *screen.Screen, offers []moves.Offer, you events.Player) {
	t := screen.NewTable(screen.Left("Type").Whole(), screen.Left("To"))
	for _, o := range offers {
		t.Row(typedBy(out, o, you), offerAbout(o))
	}
	out.Section(t)
}

func offerAbout(o moves.Offer) string {
	if o.Range == nil || o.Range.Min == o.Range.Max {
		return o.About
	}
	return strings.TrimSpace(fmt.Sprintf("[%d to %d] %s", o.Range.Min, o.Range.Max, o.About))
}

// typedBy is what the player you would type for an offer.
func typedBy(out *screen.Screen, o moves.Offer, you events.Player) string {
	if o.By != you {
		o.Words += " --as " + events.Quote(string(o.By))
	}
	return out.Requote(o.Words)
}
