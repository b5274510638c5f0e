// Package mailsync plays the postman for a folder of games. One round takes in
// their mail from the player's own mailbox, makes the moves that are due, and sends
// what the other players lack. It returns values, so the command line and the page
// share it. The page for phones must not import it, since it holds the IMAP client.
//
// A round may be killed at any point. Logs are saved before the place in the mailbox
// is, and a mail is sent before it is noted as sent. So a step may be done twice,
// which changes nothing, and is never left out.
package mailsync

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"scrip/commands/internal/session"
	"scrip/projection"
	"scrip/saves/mail"
	"scrip/saves/mailbox"
)

// Office is one player's mail account, and the games that it serves. It is for
// one goroutine at a time. Several offices, in any process, take turns.
type Office struct {
	*session.Device
	Settings *mail.Settings
	// Folder is where new games are saved, and Logs lists the games that it has.
	Folder string
	Logs   func() ([]string, error)
	// Picture, if it is set, draws the board for a mail.
	Picture func(*projection.Log) *mail.File
	// AskPassword, if it is set, is called when there is no other source of one.
	AskPassword func(user string) (string, error)
	// Remind is how long a player may hold up a game before a reminder. 0 is for ever.
	Remind time.Duration

	// typed is the password that AskPassword gave, and printed that of password_command.
	typed, printed string
}

// Sync makes one round. An error means that the mailbox could not be read, and
// then nothing has been signed or sent. What went wrong with one mail or one game is
// in the Round.
func (o *Office) Sync(ctx context.Context) (Round, error) {
	box, err := o.connect(ctx)
	if err != nil {
		return Round{}, err
	}
	defer box.Close()
	return o.round(ctx, box, 0)
}

// TryLogins logs in to both servers, and does nothing else.
func (o *Office) TryLogins(ctx context.Context) error {
	box, err := o.connect(ctx)
	if err != nil {
		return err
	}
	box.Close()
	if err := o.Settings.TryLogin(ctx); err != nil {
		return fault("Mail cannot be sent through %s, port %d: %v.", o.Settings.Host, o.Settings.Port, err)
	}
	return nil
}

func (o *Office) connect(ctx context.Context) (*mailbox.Box, error) {
	switch {
	case o.Settings.IMAPHost == "":
		return nil, lasting{fault(`%s names no mailbox to read. Add a line such as imap_host = "imap.example.org".`, o.MailSettingsPath())}
	case o.Settings.User == "":
		return nil, lasting{fault(`%s names no login. Add a line such as user = "ann@example.org".`, o.MailSettingsPath())}
	}
	// A token may have run out since the last connection.
	o.printed = ""
	if err := o.findPassword(ctx); err != nil {
		return nil, lasting{err}
	}
	box, err := mailbox.Open(ctx, o.Settings)
	if errors.Is(err, mailbox.ErrRefused) {
		return nil, lasting{o.unreadable(err)}
	} else if err != nil {
		return nil, o.unreadable(err)
	}
	return box, nil
}

func (o *Office) unreadable(err error) error {
	return fault("The mailbox at %s, port %d, cannot be read: %v.", o.Settings.IMAPHost, o.Settings.IMAPPort, sentence(err))
}

// lasting is a failure that only the player can mend.
type lasting struct{ error }

func (l lasting) Unwrap() error { return l.error }

// fault is a failure of the settings or of a server.
func fault(format string, args ...any) *session.Problem {
	return &session.Problem{Exit: session.ExitSystem, Code: "system", Message: fmt.Sprintf(format, args...), Hint: "help sync"}
}

// sentence is an error's text, ready for a full stop.
func sentence(err error) string { return strings.TrimRight(err.Error(), ". ") }
