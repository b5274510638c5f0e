// Package mailtest is a mail provider on loopback, for tests. Its SMTP server
// delivers into mailboxes that are read by IMAP. Those are in go-imap's own server,
// or in the Dovecot that .ci/dovecot has started.
package mailtest

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
	"github.com/emersion/go-smtp"
)

// Password is that of every mailbox.
const Password = "sesame"

// Dovecot is the address of Dovecot's plain port, or "" if it is not running.
func Dovecot() string { return os.Getenv("SCRIP_TEST_DOVECOT") }

// Provider has a mailbox for each of ann, bob, cy and dee at example.org.
type Provider struct {
	// Tap stands between scrip and the IMAP server.
	*Tap
	// Down makes the SMTP server refuse all mail, and Lossy makes it accept and drop it.
	Down, Lossy atomic.Bool

	imap string
	// suffix ends each login, so that tests can share one Dovecot.
	suffix   string
	smtpPort int
	closers  []io.Closer
	mutex    sync.Mutex
	sent     [][]byte
}

// Start serves mail. dovecot is the address of that server, or "" for go-imap's.
func Start(dovecot string) (p *Provider, err error) {
	p = &Provider{imap: dovecot, suffix: "." + strings.ToLower(rand.Text())}
	if dovecot == "" {
		if p.imap, err = p.serveIMAP(); err != nil {
			return nil, err
		}
	}
	if p.Tap, err = newTap(p.imap); err != nil {
		return nil, err
	}
	listener, err := loopback()
	if err != nil {
		return nil, err
	}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &submission{Provider: p}, nil }))
	server.ErrorLog = log.New(io.Discard, "", 0)
	p.smtpPort, p.closers = portOf(listener), append(p.closers, server, p.listener)
	go func() { _ = server.Serve(listener) }()
	return p, nil
}

func loopback() (net.Listener, error) { return net.Listen("tcp", "127.0.0.1:0") }

func portOf(l net.Listener) int { return l.Addr().(*net.TCPAddr).Port }

func (p *Provider) serveIMAP() (address string, err error) {
	users := imapmemserver.New()
	for _, name := range []string{"ann", "bob", "cy", "dee"} {
		user := imapmemserver.NewUser(p.Login(name), Password)
		users.AddUser(user)
		err = cmp.Or(err, user.Create("INBOX", nil))
	}
	listener, deaf := loopback()
	if err = cmp.Or(err, deaf); err != nil {
		return "", err
	}
	server := imapserver.New(&imapserver.Options{InsecureAuth: true, Logger: log.New(io.Discard, "", 0),
		NewSession: func(*imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			return users.NewSession(), nil, nil
		}})
	p.closers = append(p.closers, server)
	go func() { _ = server.Serve(listener) }()
	return listener.Addr().String(), nil
}

// Close stops the servers.
func (p *Provider) Close() {
	p.HangUp()
	for _, closer := range p.closers {
		closer.Close()
	}
}

// Login is a player's login, which is also an address of theirs.
func (p *Provider) Login(name string) string {
	return strings.ToLower(name) + p.suffix + "@example.org"
}

// SMTPPort is the port that takes mail.
func (p *Provider) SMTPPort() int { return p.smtpPort }

// Settings are a player's mail.toml.
func (p *Provider) Settings(name string) string {
	return fmt.Sprintf("user = %q\nhost = '127.0.0.1'\nport = %d\nimap_host = '127.0.0.1'\nimap_port = %d\n", p.Login(name), p.smtpPort, p.IMAPPort())
}

// Sent are the mails that the SMTP server has accepted.
func (p *Provider) Sent() [][]byte {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.sent
}

// With runs work on a connection to a player's mailbox, which does not pass the tap.
func (p *Provider) With(name string, work func(*imapclient.Client) error) error {
	client, err := imapclient.DialInsecure(p.imap, nil)
	if err != nil {
		return err
	}
	defer client.Close()
	if err := client.Login(p.Login(name), Password).Wait(); err != nil {
		return err
	}
	return work(client)
}

// Deliver puts mails in a folder of a player's mailbox.
func (p *Provider) Deliver(name, folder string, mails ...[]byte) error {
	return p.With(name, func(client *imapclient.Client) error {
		for _, text := range mails {
			command := client.Append(folder, int64(len(text)), nil)
			_, err := command.Write(text)
			if err = cmp.Or(err, command.Close()); err != nil {
				return err
			}
			if _, err := command.Wait(); err != nil {
				return err
			}
		}
		return nil
	})
}

// Remake empties a folder, and gives it a new UIDVALIDITY. It need not exist.
func (p *Provider) Remake(name, folder string) error {
	return p.With(name, func(client *imapclient.Client) error {
		_ = client.Delete(folder).Wait()
		return client.Create(folder, nil).Wait()
	})
}

// Unread counts the mails of an inbox that nobody has marked as seen.
func (p *Provider) Unread(name string) (count int, err error) {
	err = p.With(name, func(client *imapclient.Client) error {
		status, err := client.Status("INBOX", &imap.StatusOptions{NumUnseen: true}).Wait()
		if err == nil {
			count = int(*status.NumUnseen)
		}
		return err
	})
	return count, err
}

// submission is one mail on its way through the SMTP server.
type submission struct {
	*Provider
	to []string
}

func (s *submission) Mail(string, *smtp.MailOptions) error {
	if s.Down.Load() {
		return errors.New("the server is down")
	}
	return nil
}

func (s *submission) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.to = append(s.to, to[:strings.IndexAny(to, ".@")])
	return nil
}

func (s *submission) Data(r io.Reader) error {
	text, err := io.ReadAll(r)
	for _, name := range s.to {
		if err == nil && !s.Lossy.Load() {
			err = s.Deliver(name, "INBOX", text)
		}
	}
	if err == nil {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.sent = append(s.sent, text)
	}
	return err
}

func (s *submission) Reset()      { s.to = nil }
func (*submission) Logout() error { return nil }
