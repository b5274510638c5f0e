package mail

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"strings"
	"time"

	"github.com/BurntSushi/toml"
	gomail "github.com/wneessen/go-mail"

	"scrip/events/textfile"
)

// Security is how the connection to a mail server is encrypted.
type Security string

// The kinds of connection.
const (
	StartTLS Security = "starttls" // plain at first, then TLS before anything is said
	TLS      Security = "tls"      // TLS from the start
	Plain    Security = "none"     // only to this machine
)

// Account is the player's own SMTP account.
type Account struct {
	Host string `toml:"host"`
	Port int    `toml:"port"`
	// User is empty if the server asks for no login.
	User string `toml:"user"`
	// From is the sender's address, if it is not the one that they joined with.
	From     string   `toml:"from"`
	Security Security `toml:"security"`
	// Password is never in the file, which gets copied about with the key.
	Password string `toml:"-"`

	// trust replaces the system's certificates, in tests.
	trust *tls.Config
}

// PasswordVariable is the environment variable that holds the password.
const PasswordVariable = "SCRIP_SMTP_PASSWORD"

const (
	submissionPort = 587
	tlsPort        = 465
	// maxSettings also bounds nesting, with whose square the TOML parser's memory grows.
	maxSettings = 4 << 10
	// timeout bounds each step of the exchange with the server.
	timeout = time.Minute
)

// ReadAccount reads and checks the settings, and fills in their defaults.
func ReadAccount(r io.Reader) (*Account, error) {
	data, err := textfile.ReadAll(r, maxSettings)
	if errors.Is(err, textfile.ErrTooLarge) {
		return nil, fmt.Errorf("it is larger than the limit of %d KiB", maxSettings>>10)
	} else if err != nil {
		return nil, err
	}
	a := new(Account)
	found, err := toml.Decode(string(textfile.WithLineFeeds(data)), a)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		// Its own message may quote a password that was put there by mistake.
		return nil, fmt.Errorf(`line %d is not of the form key = "value"`, syntax.Position.Line)
	} else if err != nil {
		return nil, err
	}
	if unknown := found.Undecoded(); len(unknown) > 0 {
		return nil, fmt.Errorf("there is no setting %q: they are host, port, user, from and security, and the password goes in %s",
			unknown[0].String(), PasswordVariable)
	}
	a.fillIn()
	return a, a.check()
}

func (a *Account) fillIn() {
	a.Host, a.User = strings.TrimSpace(a.Host), strings.TrimSpace(a.User)
	switch a.Security = Security(strings.ToLower(strings.TrimSpace(string(a.Security)))); {
	case a.Security != "":
	case a.Port == tlsPort:
		a.Security = TLS
	case a.local():
		a.Security = Plain
	default:
		a.Security = StartTLS
	}
	if a.Security == TLS {
		a.Port = cmp.Or(a.Port, tlsPort)
	}
	a.Port = cmp.Or(a.Port, submissionPort)
}

func (a *Account) check() (err error) {
	switch {
	case a.Host == "":
		err = errors.New(`it names no host, as in host = "smtp.example.org"`)
	case a.Port < 1 || a.Port > 65535:
		err = fmt.Errorf("%d is not a port", a.Port)
	case a.Security != StartTLS && a.Security != TLS && a.Security != Plain:
		err = fmt.Errorf("security is %q, and must be %q, %q or %q", a.Security, StartTLS, TLS, Plain)
	case a.Security == Plain && !a.local():
		err = fmt.Errorf("security may be %q only for a server on this machine, and %s is not", Plain, a.Host)
	case a.From != "":
		a.From, err = ParseAddress(a.From)
	}
	return err
}

// local goes by the name alone: what a name resolves to is somebody else's word.
func (a *Account) local() bool {
	ip, err := netip.ParseAddr(a.Host)
	return strings.EqualFold(a.Host, "localhost") || err == nil && ip.IsLoopback()
}

// Send hands a letter to the server, for all its recipients or for none.
func (a *Account) Send(ctx context.Context, l *Letter) error {
	if err := a.check(); err != nil {
		return err
	}
	msg, err := l.message()
	if err != nil {
		return err
	}
	host := a.Host
	if strings.Contains(host, ":") {
		host = "[" + host + "]"
	}
	client, err := gomail.NewClient(host, a.options()...)
	if err != nil {
		return err
	}
	return client.DialAndSendWithContext(ctx, msg)
}

func (a *Account) options() []gomail.Option {
	options := []gomail.Option{gomail.WithPort(a.Port), gomail.WithTimeout(timeout), gomail.WithTLSPolicy(gomail.TLSMandatory)}
	login := gomail.WithSMTPAuth(gomail.SMTPAuthAutoDiscover)
	switch a.Security {
	case TLS:
		options = append(options, gomail.WithSSL())
	case Plain:
		options = append(options, gomail.WithTLSPolicy(gomail.NoTLS))
		login = gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlainNoEnc, gomail.SMTPAuthLoginNoEnc)
	}
	if a.trust != nil {
		options = append(options, gomail.WithTLSConfig(a.trust))
	}
	if a.User != "" {
		options = append(options, login, gomail.WithUsername(a.User), gomail.WithPassword(a.Password))
	}
	return options
}
