// Package postman gives the page of "scrip open" the player's own mail account: a round of
// sync at the press of a button, a watch that stays on, and the sending of one game.
// It stands apart from calls, since the page for phones has no mail client.
package postman

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"scrip/commands/internal/mailsync"
	"scrip/commands/internal/session"
	"scrip/commands/internal/web/calls"
	"scrip/saves/mail"
)

// Postman is a calls.Mailbox. It is safe for concurrent use.
type Postman struct {
	// Context ends all its work.
	Context context.Context
	Device  *session.Device
	// OfficeFor serves the page's games through an account.
	OfficeFor func(*mail.Settings) *mailsync.Office

	lock  sync.Mutex
	state calls.Mail
	// endWatch stops the watch, and waits for it. Switching lets one call at a time use it.
	endWatch  func()
	switching sync.Mutex
}

// office reads the settings afresh, so that they can be written while the page is open.
func (p *Postman) office() (*mailsync.Office, error) {
	settings, err := p.Device.MailSettings()
	if err != nil {
		return nil, err
	} else if settings == nil {
		return nil, &session.Problem{Exit: session.ExitSystem, Code: "system", Message: fmt.Sprintf(
			"Your mail account is not set up. Run scrip sync once in a terminal, which asks for your address and writes %s.", p.Device.MailSettingsPath())}
	}
	return p.OfficeFor(settings), nil
}

// State implements calls.Mailbox.
func (p *Postman) State() calls.Mail {
	p.lock.Lock()
	defer p.lock.Unlock()
	return p.state
}

func (p *Postman) tell(news ...string) {
	p.lock.Lock()
	defer p.lock.Unlock()
	const kept = 10
	earlier := p.state.News[max(0, len(p.state.News)-kept+1):]
	p.state.Edition, p.state.News = p.state.Edition+1, append(slices.Clone(earlier), news)
}

func (p *Postman) noteWatching(on bool) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.state.Watching = on
}

// Sync implements calls.Mailbox.
func (p *Postman) Sync() error {
	office, err := p.office()
	if err != nil {
		return err
	}
	round, err := office.Sync(p.Context)
	if err == nil || round.HasNews() {
		p.tell(newsOf(round, office.Folder)...)
	}
	return err
}

// Send implements calls.Mailbox.
func (p *Postman) Send(path string) error {
	office, err := p.office()
	if err != nil {
		return err
	}
	game, err := office.Session(path).Open()
	if err != nil {
		return err
	}
	sent, err := office.Send(p.Context, path, game)
	if err == nil {
		p.tell(newsOf(mailsync.Round{Sent: []mailsync.Sent{sent}}, office.Folder)...)
	}
	return err
}

// Watch implements calls.Mailbox.
func (p *Postman) Watch(on bool) error {
	p.switching.Lock()
	defer p.switching.Unlock()
	if p.endWatch != nil {
		p.endWatch()
	}
	if p.endWatch = nil; !on {
		return nil
	}
	office, err := p.office()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(p.Context)
	var watching sync.WaitGroup
	p.endWatch = func() { cancel(); watching.Wait() }
	p.noteWatching(true)
	watching.Go(func() {
		err := office.Watch(ctx, func(round mailsync.Round, err error) {
			if err != nil {
				p.tell(session.ProblemOf(err).Message)
			} else {
				p.tell(newsOf(round, office.Folder)...)
			}
		})
		if p.noteWatching(false); err != nil {
			p.tell(session.ProblemOf(err).Message + " The watch has stopped.")
		}
	})
	return nil
}
