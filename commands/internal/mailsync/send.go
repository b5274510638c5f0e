package mailsync

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves/mail"
)

// Post hands a letter to the player's own mail server. Lacking are the players for
// whom it has no address.
func (o *Office) Post(ctx context.Context, letter *mail.Letter, lacking []events.Player) error {
	if err := NeedsAddress(letter, lacking); err != nil {
		return err
	}
	var problem *session.Problem
	s := o.Settings
	if s.Host == "" {
		problem = fault(`%s names no host to send through. Add a line such as host = "smtp.example.org".`, o.MailSettingsPath())
	} else if err := o.findPassword(ctx); err != nil {
		problem = fault("%v", err)
	} else if letter.From.Email == "" {
		problem = fault(`The mail needs your address. Add from = "you@example.org" to %s.`, o.MailSettingsPath())
	} else if err := s.Send(ctx, letter); err != nil {
		problem = fault("The mail was not sent through %s, port %d: %v.", s.Host, s.Port, sentence(err))
	} else {
		return nil
	}
	problem.Hint = "mail -o turn.eml"
	return problem
}

// NeedsAddress refuses a letter that would go to nobody.
func NeedsAddress(letter *mail.Letter, lacking []events.Player) error {
	if len(letter.To) > 0 || len(lacking) == 0 {
		return nil
	}
	hint := "mail --send"
	for _, name := range lacking {
		hint += " --to " + events.Quote(string(name)+"=ADDRESS")
	}
	return words.Errorf("The log has no address for %s. Give each with --to.", prose.List(lacking, "or")).Try(hint)
}

// Send mails a game to the other players now, whether or not it has unsent lines.
func (o *Office) Send(ctx context.Context, path string, log *projection.Log) (Sent, error) {
	letter, lacking, err := o.letterFor(log)
	if err != nil {
		return Sent{}, err
	}
	sent, err := o.issue(ctx, path, log, letter, lacking)
	if err != nil {
		return sent, err
	}
	return sent, o.NoteSent(log)
}

// letterFor also uses the addresses that were typed for earlier mails.
func (o *Office) letterFor(log *projection.Log) (letter *mail.Letter, lacking []events.Player, err error) {
	outbox, err := o.Outbox(log)
	if err != nil {
		return nil, nil, err
	}
	if letter, lacking, err = o.Letter(log, "", nil, tables.Digest); err != nil {
		return nil, nil, err
	}
	for _, typed := range outbox.TypedAddresses(log) {
		if typed.Name != letter.From.Name {
			letter.To = append(slices.DeleteFunc(letter.To, func(a mail.Address) bool { return a.Name == typed.Name }), typed)
			lacking = slices.DeleteFunc(lacking, func(name events.Player) bool { return name == typed.Name })
		}
	}
	return letter, lacking, nil
}

func (o *Office) issue(ctx context.Context, path string, log *projection.Log, letter *mail.Letter, lacking []events.Player) (Sent, error) {
	if err := NeedsAddress(letter, lacking); err != nil {
		return Sent{}, err
	}
	if o.Picture != nil {
		letter.Picture = o.Picture(log)
	}
	o.Issue(log, letter)
	if err := o.Post(ctx, letter, lacking); err != nil {
		return Sent{}, err
	}
	return Sent{Game: path, MessageID: letter.Thread.ID, Subject: letter.Subject, To: letter.To, NoAddress: lacking}, nil
}

// sendFor sends at most one mail for a game: the player's new lines, or a reminder.
func (r *run) sendFor(ctx context.Context, g *game, pause time.Duration) {
	me := r.Author(g.log)
	outbox, err := r.Outbox(g.log)
	var sent Sent
	switch {
	case err != nil:
	case outbox.Owes(g.log, me):
		if !inMidTurn(g.log, me, r.Now().Add(-pause)) || pause == 0 {
			sent, err = r.Send(ctx, g.Name, g.log)
		}
	case r.Remind > 0:
		sent, err = r.remind(ctx, g, outbox.Overdue(g.log, me, r.Now(), r.Remind))
	}
	if sent.Game != "" {
		// An invitee cannot know the addresses of those who have yet to join.
		if g.log.Lines()[0].By != me {
			sent.NoAddress = slices.DeleteFunc(sent.NoAddress, func(name events.Player) bool { return slices.Contains(g.log.Absent(), name) })
		}
		r.Sent = append(r.Sent, sent)
	}
	if err != nil {
		r.Failed = append(r.Failed, Failed{g.Name, problemIn(g.Name, err)})
	}
}

// inMidTurn reports whether a player has typed a move since a time, and has more to make.
func inMidTurn(log *projection.Log, me events.Player, since time.Time) bool {
	last := log.Lines()[len(log.Lines())-1]
	_, cut := last.Event.(*events.Cut)
	return last.By == me && last.Seq > 1 && !events.IsAside(last.Event) && !cut && last.Time.After(since) && session.Needs(log, me)
}

// remind writes to the overdue players alone. The reminder holds the game, in
// case the last mail was lost.
func (r *run) remind(ctx context.Context, g *game, overdue []events.Player) (Sent, error) {
	if len(overdue) == 0 {
		return Sent{}, nil
	}
	letter, _, err := r.letterFor(g.log)
	if err != nil {
		return Sent{}, err
	}
	letter.To = slices.DeleteFunc(letter.To, func(a mail.Address) bool { return !slices.Contains(overdue, a.Name) })
	var names []events.Player
	for _, to := range letter.To {
		names = append(names, to.Name)
	}
	if len(names) == 0 {
		return Sent{}, nil
	}
	letter.Subject = strings.Replace(letter.Subject, "[", "[Reminder: ", 1)
	letter.Text = screen.Wrap(fmt.Sprintf("Hello %s. This is a friendly reminder from %s: the game has been waiting for you for %s. "+
		"Here it is again, in case the last mail went astray. If you have answered already, please send that answer once more. Thank you!",
		prose.List(names, "and"), letter.From.Name, tables.HowLong(r.ListingOf(g.Name, g.log, "").Seconds)), tables.MailWidth) + "\n\n" + letter.Text
	sent, err := r.issue(ctx, g.Name, g.log, letter, nil)
	if err != nil {
		return sent, err
	}
	sent.Reminder = true
	return sent, r.NoteReminded(g.log, letter.To)
}
