package mailsync

import (
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// Failure is the first failure of the disk or the mail server in a round, or nil.
func (r Round) Failure() *Failed {
	if i := slices.IndexFunc(r.Failed, func(f Failed) bool { return f.Error.Exit == session.ExitSystem }); i >= 0 {
		return &r.Failed[i]
	}
	return nil
}

// Show tells a round's news: what went well on out, and the rest on errs.
func (r Round) Show(out, errs *screen.Screen) {
	for _, got := range r.Received {
		got.show(out)
		out.Blank()
	}
	_ = out.Flush() // A failure is reported at the last flush.
	for _, note := range r.Notes {
		errs.Paragraph("%s", note)
		errs.Blank()
	}
	for _, refused := range r.Refused {
		errs.Paragraph("The mail from %s, %q, is refused.", refused.From, refused.Subject)
		refused.Error.Message = words.Sentence(refused.Error.Message)
		if tables.Problem(errs, refused.Error); refused.Again {
			errs.Paragraph("It will be tried again.")
		}
		errs.Blank()
	}
	_ = errs.Flush()
	for _, sent := range r.Sent {
		sent.Show(out)
	}
	_ = out.Flush()
	for _, failed := range r.Failed {
		tables.Problem(errs, failed.Problem())
	}
	_ = errs.Flush()
}

// show speaks of the log and not of a copy, since a round may take in several or none.
func (got Received) show(out *screen.Screen) {
	switch {
	case got.Invitation:
		showInvitation(out, got)
	case len(got.Got.New) == 0:
		out.Paragraph("%s has no new lines from the others.", got.Game)
		tables.Consequences(out, got.Got)
	default:
		got.Got.Arrival = projection.Taken
		tables.Received(out, got.Game, "", got.Got)
	}
}

// Problem is the failure, with the name of its game.
func (f Failed) Problem() session.Problem {
	f.Error.Message = f.Game + ": " + strings.TrimPrefix(f.Error.Message, f.Game+": ")
	return f.Error
}

// Show says to whom a mail went.
func (s Sent) Show(out *screen.Screen) {
	var to []events.Player
	for _, a := range s.To {
		to = append(to, a.Name)
	}
	if s.Reminder {
		out.Paragraph("Reminded %s of %s.", prose.List(to, "and"), s.Game)
	} else {
		out.Paragraph("Sent %s to %s.", s.Game, prose.List(to, "and"))
	}
	if len(s.NoAddress) > 0 {
		out.Paragraph("There is no address for %s. Give it once, and sync remembers it:", prose.List(s.NoAddress, "or"))
		out.Line("  %s", out.Command("mail --send --to "+events.Quote(string(s.NoAddress[0])+"=ADDRESS")+" -g "+events.Quote(s.Game)))
	}
}

func showInvitation(out *screen.Screen, got Received) {
	log := got.Got.Log
	h, in := log.Header(), " -g "+events.Quote(got.Game)
	out.Paragraph("%s invites you to a game of %s for %s. The invitation is saved as %s.",
		log.Lines()[0].By, session.TitleLabel(h.Title), prose.List(h.Players, "and"), got.Game)
	name := "NAME"
	if absent := log.Absent(); len(absent) == 1 {
		name = events.Quote(string(absent[0]))
	}
	out.Line("  For its house rules: %s", out.Command("rules"+in))
	out.Line("  To play: %s", out.Command("join --as "+name+" --email ADDRESS"+in))
	out.Line("  To decline, delete the file.")
}
