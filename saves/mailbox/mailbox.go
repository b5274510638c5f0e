// Package mailbox reads the mails of games out of a player's own mailbox, by IMAP.
// It opens the folder read-only, so no mail is marked, moved or deleted. The server
// searches by subject, so no other mail is downloaded.
package mailbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"scrip/saves/mail"
)

const (
	// patience is how long a server may take over a command.
	patience = 2 * time.Minute
	// pollEvery is how often a server without IDLE is asked for news.
	pollEvery = 15 * time.Second
)

// ErrRefused matches the server's refusal of the login or the folder, which
// trying again does not mend.
var ErrRefused = errors.New("refused")

// Box is an open folder of a mailbox. It is for one goroutine at a time.
type Box struct {
	conn     net.Conn
	client   *imapclient.Client
	validity uint32
	// news holds a signal once the server has told of a new mail.
	news chan struct{}
}

// Open logs in, with the password or token in the settings, and opens their folder.
func Open(ctx context.Context, settings *mail.Settings) (*Box, error) {
	conn, startTLS, err := settings.DialIMAP(ctx)
	if err != nil {
		return nil, err
	}
	b := &Box{conn: conn, news: make(chan struct{}, 1)}
	options := &imapclient.Options{TLSConfig: startTLS, UnilateralDataHandler: &imapclient.UnilateralDataHandler{Mailbox: b.hear}}
	err = b.within(ctx, patience, func() (err error) {
		if startTLS == nil {
			b.client = imapclient.New(conn, options)
		} else if b.client, err = imapclient.NewStartTLS(conn, options); err != nil {
			return fmt.Errorf("STARTTLS failed: %w", err)
		}
		if err := b.logIn(&settings.Account); err != nil {
			return refusal("the login of "+settings.User, err)
		}
		folder, err := b.client.Select(settings.Folder, &imap.SelectOptions{ReadOnly: true}).Wait()
		if err != nil {
			return refusal(fmt.Sprintf("the folder %q", settings.Folder), err)
		}
		b.validity = folder.UIDValidity
		return nil
	})
	if err != nil {
		conn.Close()
		return nil, err
	}
	return b, nil
}

// refusal tells the server's no from a failure that may pass.
func refusal(what string, err error) error {
	if answer, ok := errors.AsType[*imap.Error](err); ok && answer.Type != imap.StatusResponseTypeBye &&
		answer.Code != imap.ResponseCodeUnavailable && answer.Code != imap.ResponseCodeInUse && answer.Code != imap.ResponseCodeLimit {
		return fmt.Errorf("%s was %w: %s", what, ErrRefused, answer.Text)
	}
	return err
}

// within hangs up on work that takes too long, or is called off.
func (b *Box) within(ctx context.Context, limit time.Duration, work func() error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, errors.New("the server does not answer"))
	defer cancel()
	defer context.AfterFunc(ctx, func() { b.conn.Close() })()
	if err := work(); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}

func (b *Box) hear(data *imapclient.UnilateralDataMailbox) {
	if data.NumMessages != nil {
		select {
		case b.news <- struct{}{}:
		default:
		}
	}
}

// Wait returns when a mail may have come since the last Look, or when ctx ends.
// It returns an error only if the connection is lost.
func (b *Box) Wait(ctx context.Context) error {
	// The end of ctx ends the waiting, and not the connection.
	lasting := context.WithoutCancel(ctx)
	var idle *imapclient.IdleCommand
	err := b.within(lasting, patience, func() (err error) {
		// During IDLE, some servers do not tell of a mail that came just before it.
		if err = b.client.Noop().Wait(); err == nil && b.client.Caps().Has(imap.CapIdle) {
			idle, err = b.client.Idle()
		}
		return err
	})
	for err == nil {
		var poll <-chan time.Time
		if idle == nil {
			poll = time.After(pollEvery)
		}
		select {
		case <-poll:
			err = b.within(ctx, patience, func() error { return b.client.Noop().Wait() })
			continue
		case <-b.client.Closed():
			return errors.New("the server hung up")
		case <-b.news:
		case <-ctx.Done():
		}
		if idle == nil {
			return nil
		}
		return b.within(lasting, farewell, func() error { return cmp.Or(idle.Close(), idle.Wait()) })
	}
	return err
}

// farewell is how long a server may take to end IDLE, or to log out.
const farewell = 10 * time.Second

// Close logs out.
func (b *Box) Close() {
	_ = b.within(context.Background(), farewell, func() error { return b.client.Logout().Wait() })
	b.conn.Close()
}
