package mail

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/net/idna"

	"scrip/events/textfile"
	"scrip/saves/turncode"
)

// Security is how the connection to a mail server is encrypted.
type Security string

// The kinds of connection.
const (
	StartTLS Security = "starttls" // plain at first, then TLS before anything is said
	TLS      Security = "tls"      // TLS from the start
	Plain    Security = "none"     // only to this machine
)

// Auth is what a server is given to log in with.
type Auth string

// The kinds of login.
const (
	ByPassword Auth = "password"
	XOAuth2    Auth = "xoauth2" // an OAuth access token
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
	Auth     Auth     `toml:"auth"`
	// Password, or the token, is never in the file, which gets copied about with the key.
	Password string `toml:"-"`

	// trust replaces the system's certificates, in tests.
	trust *tlsConfig
}

// Settings are all that mail.toml holds. Either server may be left out.
type Settings struct {
	Account
	IMAPHost     string   `toml:"imap_host"`
	IMAPPort     int      `toml:"imap_port"`
	IMAPSecurity Security `toml:"imap_security"`
	// Folder is the one folder of the mailbox that is read.
	Folder string `toml:"folder"`
	// PasswordCommand is a program and its arguments. It prints the password or token.
	PasswordCommand []string `toml:"password_command"`
	// PageURL is the page that the links in this player's mails lead to.
	PageURL string `toml:"page_url"`
}

// ErrPageURL matches the refusal of settings for their page_url.
var ErrPageURL = errors.New("must be an address without a # that starts with https://, or with http:// on this machine")

// PasswordVariable is the environment variable that holds the password.
const PasswordVariable = "SCRIP_SMTP_PASSWORD"

const (
	submissionPort = 587
	tlsPort        = 465
	imapPort       = 143
	imapTLSPort    = 993
	// maxSettings also bounds nesting, with whose square the TOML parser's memory grows.
	maxSettings = 4 << 10
)

// ReadAccount is ReadSettings for sending alone, which needs a host.
func ReadAccount(r io.Reader) (*Account, error) {
	s, err := ReadSettings(r)
	if err != nil {
		return nil, err
	}
	return &s.Account, s.Account.check()
}

// ReadSettings reads and checks the settings, and fills in their defaults.
func ReadSettings(r io.Reader) (*Settings, error) {
	data, err := textfile.ReadAll(r, maxSettings)
	if errors.Is(err, textfile.ErrTooLarge) {
		return nil, fmt.Errorf("it is larger than the limit of %d KiB", maxSettings>>10)
	} else if err != nil {
		return nil, err
	}
	s := new(Settings)
	found, err := toml.Decode(string(textfile.WithLineFeeds(data)), s)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		// Its own message may quote a password that was put there by mistake.
		return nil, fmt.Errorf(`line %d is not of the form key = "value"`, syntax.Position.Line)
	} else if err != nil {
		return nil, cmp.Or(wrongType(found), err)
	}
	if unknown := found.Undecoded(); len(unknown) > 0 {
		return nil, fmt.Errorf("there is no setting %q: they are host, port, security, user, from, imap_host, imap_port, imap_security, "+
			"folder, auth, password_command and page_url, and a password goes in %s", unknown[0].String(), PasswordVariable)
	}
	s.Account.fillIn()
	s.fillIn()
	return s, s.check()
}

// wrongType words the two slips that are likely.
func wrongType(found toml.MetaData) error {
	for _, key := range found.Keys() {
		switch name, kind := strings.ToLower(key.String()), found.Type(key...); {
		case name == "password_command" && kind != "Array":
			return errors.New(`password_command is a list of words, as in ["pass", "show", "mail"]`)
		case (name == "port" || name == "imap_port") && kind != "Integer":
			return fmt.Errorf("%s is a whole number, without quotes", name)
		}
	}
	return nil
}

func tidy[T ~string](word T) T { return T(strings.ToLower(strings.TrimSpace(string(word)))) }

// hostName is a host as it is looked up, and as its certificate names it.
func hostName(typed string) string {
	host := strings.TrimSpace(typed)
	if ascii, err := idna.Lookup.ToASCII(host); err == nil && !isASCII(host) {
		return ascii
	}
	return host
}

func (a *Account) fillIn() {
	a.Host, a.User, a.Auth = hostName(a.Host), strings.TrimSpace(a.User), cmp.Or(tidy(a.Auth), ByPassword)
	switch a.Security = tidy(a.Security); {
	case a.Security != "":
	case a.Port == tlsPort:
		a.Security = TLS
	case isLocal(a.Host):
		a.Security = Plain
	default:
		a.Security = StartTLS
	}
	if a.Security == TLS {
		a.Port = cmp.Or(a.Port, tlsPort)
	}
	a.Port = cmp.Or(a.Port, submissionPort)
}

func (s *Settings) fillIn() {
	s.IMAPHost, s.Folder, s.PageURL = hostName(s.IMAPHost), cmp.Or(strings.TrimSpace(s.Folder), "INBOX"), strings.TrimSpace(s.PageURL)
	switch s.IMAPSecurity = tidy(s.IMAPSecurity); {
	case s.IMAPSecurity != "":
	case isLocal(s.IMAPHost) && s.IMAPPort != imapTLSPort:
		s.IMAPSecurity = Plain
	case s.IMAPPort == imapPort:
		s.IMAPSecurity = StartTLS
	default:
		s.IMAPSecurity = TLS
	}
	if s.IMAPSecurity == TLS {
		s.IMAPPort = cmp.Or(s.IMAPPort, imapTLSPort)
	}
	s.IMAPPort = cmp.Or(s.IMAPPort, imapPort)
}

func (s *Settings) check() (err error) {
	switch {
	case s.Auth != ByPassword && s.Auth != XOAuth2:
		return fmt.Errorf("auth is %q, and must be %q or %q", s.Auth, ByPassword, XOAuth2)
	case len(s.PasswordCommand) > 0 && strings.TrimSpace(s.PasswordCommand[0]) == "":
		return errors.New("the first word of password_command must name a program")
	case s.PageURL != "" && !turncode.IsPage(s.PageURL):
		return fmt.Errorf("page_url is %.80q, and %w", s.PageURL, ErrPageURL)
	case s.From != "":
		s.From, err = ParseAddress(s.From)
	}
	if s.Host != "" {
		err = cmp.Or(err, s.Account.check())
	}
	if s.IMAPHost != "" {
		err = cmp.Or(err, s.imap().check())
	}
	return err
}

func (a *Account) check() error { return a.smtp().check() }

// isLocal goes by the name alone: what a name resolves to is somebody else's word.
func isLocal(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}
