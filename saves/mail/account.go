//go:build !js

package mail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/wneessen/go-mail/smtp"
)

// Send hands a letter to the server, for all its recipients or for none. Once
// the server has accepted it, it is sent, however the exchange ends.
func (a *Account) Send(ctx context.Context, l *Letter) error {
	header, err := l.header()
	if err != nil {
		return err
	}
	envelope, err := onTheWire(append([]Address{l.From}, l.To...))
	if err != nil {
		return err
	} else if len(l.To) == 0 {
		return errors.New("it has no recipient")
	}
	return a.loggedIn(ctx, func(client *smtp.Client) error {
		unicode, _ := client.Extension("SMTPUTF8")
		needed := false
		for _, one := range envelope {
			if needed = needed || !isASCII(one.Address); needed && !unicode {
				return fmt.Errorf("the server cannot carry %s, which has letters outside ASCII before its @", one.Address)
			}
		}
		// A mail that claims SMTPUTF8 bounces at a later server that lacks it.
		client.SkipSMTPUTF8(!needed)
		if err := client.Mail("<" + envelope[0].Address + ">"); err != nil {
			return fmt.Errorf("the sender %s was refused: %w", envelope[0].Address, err)
		}
		for _, to := range envelope[1:] {
			if err := client.Rcpt("<" + to.Address + ">"); err != nil {
				return fmt.Errorf("the recipient %s was refused: %w", to.Address, err)
			}
		}
		data, err := client.Data()
		if err == nil {
			err = l.write(data, header)
		}
		if err != nil {
			return err
		}
		return data.Close()
	})
}

// TryLogin connects and logs in, and sends nothing.
func (a *Account) TryLogin(ctx context.Context) error {
	return a.loggedIn(ctx, func(*smtp.Client) error { return nil })
}

func (a *Account) loggedIn(ctx context.Context, work func(*smtp.Client) error) error {
	conn, startTLS, err := a.smtp().dial(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	client, err := smtp.NewClient(patient{conn}, a.Host)
	if err != nil {
		return err
	}
	// Some servers refuse a client that calls itself localhost.
	name, _ := os.Hostname()
	if err := client.Hello(cmp.Or(name, "localhost")); err != nil {
		return err
	}
	if startTLS != nil {
		if offered, _ := client.Extension("STARTTLS"); !offered {
			return errors.New("the server does not offer STARTTLS")
		} else if err := client.StartTLS(startTLS); err != nil {
			return err
		}
	}
	if err := a.logIn(client); err != nil {
		return err
	}
	if err := work(client); err != nil {
		return err
	}
	_ = client.Quit()
	return nil
}

// logIn prefers PLAIN, which is safe inside TLS. Servers often offer others that
// cannot work with the way in which they store passwords.
func (a *Account) logIn(client *smtp.Client) error {
	_, list := client.Extension("AUTH")
	offered := strings.Fields(strings.ToUpper(list))
	if a.User == "" || len(offered) == 0 {
		return nil
	}
	type mechanism struct {
		name string
		smtp.Auth
	}
	// The connection has been checked: it is encrypted, or to this machine.
	const trusted = true
	known := []mechanism{
		{"PLAIN", smtp.PlainAuth("", a.User, a.Password, a.Host, trusted)},
		{"LOGIN", smtp.LoginAuth(a.User, a.Password, a.Host, trusted)},
		{"SCRAM-SHA-256", smtp.ScramSHA256Auth(a.User, a.Password)},
		{"SCRAM-SHA-1", smtp.ScramSHA1Auth(a.User, a.Password)},
		{"CRAM-MD5", smtp.CRAMMD5Auth(a.User, a.Password)},
		{"NTLM", smtp.NTLMAuth(a.User, a.Password, "")},
	}
	if a.Auth == XOAuth2 {
		known = []mechanism{{"XOAUTH2", smtp.XOAuth2Auth(a.User, a.Password)}}
	}
	for _, m := range known {
		if !slices.Contains(offered, m.name) {
			continue
		}
		if err := client.Auth(m.Auth); err != nil {
			return fmt.Errorf("the login of %s was refused: %w", a.User, err)
		}
		return nil
	}
	if slices.Contains(offered, "XOAUTH2") {
		return fmt.Errorf("the server takes only OAuth: set auth = %q, and a password_command that prints a token", XOAuth2)
	}
	return fmt.Errorf("the server has no login for auth = %q, only %s", cmp.Or(a.Auth, ByPassword), list)
}

// patient gives each read and write its own time, so that a long mail may take
// long, and a silent server may not.
type patient struct{ net.Conn }

func (p patient) Read(b []byte) (int, error) {
	_ = p.SetDeadline(time.Now().Add(timeout))
	return p.Conn.Read(b)
}

func (p patient) Write(b []byte) (int, error) {
	_ = p.SetDeadline(time.Now().Add(timeout))
	return p.Conn.Write(b)
}
