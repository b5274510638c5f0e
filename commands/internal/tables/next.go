package tables

import (
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Viewer is whoever is told what to do next.
type Viewer struct {
	// Me is the player whose key is at hand, or "".
	Me events.Player
	// Unsent is set if the log has lines that the other players may all lack.
	Unsent bool
	// Syncs is set if the player has a mailbox for sync.
	Syncs bool
}

// Next says who is next and what they can type: a row for each verb, unless the
// moves are few. In a rail game, those whose price is free have a row apart.
func Next(out *screen.Screen, game *projection.Log, status view.Status, v Viewer) {
	const few = 5
	if game.Header().Postal && postalNext(out, game, status.Mover, v) {
		return
	}
	out.Heading("%s", session.TurnOf(status))
	legal := slices.DeleteFunc(session.OffersTo(game, ""), func(o moves.Offer) bool { return o.By != status.Mover })
	var steps []session.Step
	for all := len(legal) <= few; len(legal) > 0; {
		first := legal[0]
		var others []string
		legal = slices.DeleteFunc(legal[1:], func(o moves.Offer) bool {
			rest, alike := strings.CutPrefix(o.Words, first.Verb+" ")
			if alike = alike && !all && (status.Rail == nil || namesPrice(o) == namesPrice(first)); alike {
				others = append(others, rest)
			}
			return alike
		})
		steps = append(steps, session.Step{Words: first.Words, About: strings.TrimSpace(offerAbout(first) + alternatives(out, first.Verb, others))})
	}
	stepsTable(out, steps)
}

// namesPrice reports whether the mover picks the offer's price from a range.
func namesPrice(o moves.Offer) bool {
	amount, ok := o.Amount()
	return ok && amount.Kind == moves.KindPrice && o.Range.Min < o.Range.Max
}

func alternatives(out *screen.Screen, verb string, others []string) string {
	const room = 50
	if len(others) == 0 {
		return ""
	}
	if list := strings.Join(others, ", "); len(list) <= room {
		return fmt.Sprintf(" (or %s)", list)
	}
	return fmt.Sprintf(" (%d more: %s)", len(others), out.Command("moves "+verb))
}

func stepsTable(out *screen.Screen, steps []session.Step) {
	t := screen.NewTable(screen.Left("").Whole(), screen.Left(""))
	for _, step := range steps {
		t.Row("  "+out.Command(step.Words), step.About)
	}
	out.Table(t)
}

// postalNext says what the viewer should do about a postal game. It reports false
// if that is to move, which is shown as in any game.
func postalNext(out *screen.Screen, game *projection.Log, mover events.Player, v Viewer) bool {
	Pending(out, game)
	steps := session.Duties(game, v.Me)
	if v.Me != "" && v.Me == mover && !game.Halted() {
		if len(steps) > 0 {
			out.Paragraph("A proposal lapses at your next move, so vote first.")
		} else if len(game.Postal().Proposals) > 0 {
			out.Paragraph("A proposal lapses at your next move. To get the votes first, send the game on (%s).", out.Command("mail -o turn.eml"))
		}
		stepsTable(out, steps)
		return false
	}
	out.Heading("%s", session.Standing(game))
	if len(steps) == 0 {
		steps = exchanges(out, game, v)
	}
	stepsTable(out, steps)
	return true
}

// exchanges are the ways to pass the game on and to wait for it.
func exchanges(out *screen.Screen, game *projection.Log, v Viewer) (s []session.Step) {
	if v.Me != "" && session.LacksJob(game, v.Me) {
		s = append(s, session.Step{Words: "job NAME", About: "pick your job now, and save a mail (" + out.Command("moves job") + ")"})
	}
	unsent := game.Lines()[len(game.Lines())-1].By == v.Me || v.Unsent
	switch {
	case v.Syncs && unsent && game.Lines()[0].By == v.Me && len(game.Absent()) == len(game.Header().Players)-1:
		// Until the others have joined, the log lacks their addresses.
		s = append(s, session.Step{Words: "mail --send --to NAME=ADDRESS", About: "invite the others, with a --to for each"})
		return append(s, session.Step{Words: "sync", About: "take in their answers"})
	case v.Syncs && game.Next() != events.NoSeat:
		return append(s, session.Step{Words: "sync", About: "send what you have written, and take in the answers"})
	case v.Syncs && unsent:
		s = append(s, session.Step{Words: "sync", About: "send the result to the others"})
	case unsent:
		s = append(s, session.Step{Words: "mail -o turn.eml", About: "write the mail for the others (or: mail --send)"})
	}
	if game.Next() == events.NoSeat {
		return append(s, session.Step{Words: "verify", About: "check the game, and compare its fingerprint"})
	}
	return append(s,
		session.Step{Words: "receive FILE", About: "take in their answer"},
		session.Step{Words: "status --watch", About: "or, in a shared folder, wait for your turn"})
}
