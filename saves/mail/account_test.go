package mail

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"log"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// inbox is a server's session, which takes Zoë's login and mail to all but "nobody".
type inbox struct {
	to        []string
	delivered chan []byte
	// logins are the mechanisms that it offers. Only PLAIN and XOAUTH2 work.
	logins []string
	// rude makes it hang up as soon as it has accepted a mail.
	rude bool
	conn *smtp.Conn
}

func (in *inbox) AuthMechanisms() []string { return in.logins }

// tokenLogin takes Zoë's token by XOAUTH2.
type tokenLogin struct{}

func (tokenLogin) Next(response []byte) ([]byte, bool, error) {
	if string(response) != "user=zoe\x01auth=Bearer sesame\x01\x01" {
		return nil, false, smtp.ErrAuthFailed
	}
	return nil, true, nil
}

func (*inbox) Auth(mechanism string) (sasl.Server, error) {
	if mechanism == "XOAUTH2" {
		return tokenLogin{}, nil
	} else if mechanism != sasl.Plain {
		return nil, smtp.ErrAuthFailed
	}
	return sasl.NewPlainServer(func(_, user, password string) error {
		if user != "zoe" || password != "sesame" {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (*inbox) Mail(string, *smtp.MailOptions) error { return nil }

func (in *inbox) Rcpt(to string, _ *smtp.RcptOptions) error {
	if strings.HasPrefix(to, "nobody@") {
		return &smtp.SMTPError{Code: 550, Message: "no such user"}
	}
	in.to = append(in.to, to)
	return nil
}

func (in *inbox) Data(r io.Reader) error {
	data, err := io.ReadAll(r)
	in.delivered <- data
	return err
}

func (in *inbox) Reset() {
	if in.rude && len(in.delivered) > 0 {
		in.conn.Conn().Close()
	}
}

func (*inbox) Logout() error { return nil }

func selfSigned(t *testing.T) (server, client *tls.Config) {
	t.Helper()
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	draft := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	der, err := x509.CreateCertificate(rand.Reader, draft, draft, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	certificate, err := x509.ParseCertificate(der)
	if err != nil {
		t.Fatal(err)
	}
	client = &tls.Config{RootCAs: x509.NewCertPool(), ServerName: "127.0.0.1"}
	client.RootCAs.AddCert(certificate)
	return &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}}}, client
}

// serve starts a server on loopback, and returns an account that suits it.
func serve(t *testing.T, security Security) (*Account, *inbox) {
	t.Helper()
	in := &inbox{delivered: make(chan []byte, 1), logins: []string{sasl.Plain}}
	server := smtp.NewServer(smtp.BackendFunc(func(conn *smtp.Conn) (smtp.Session, error) {
		in.conn = conn
		return in, nil
	}))
	server.AllowInsecureAuth, server.ErrorLog = security == Plain, log.New(io.Discard, "", 0)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	a := &Account{Host: "127.0.0.1", Port: listener.Addr().(*net.TCPAddr).Port, User: "zoe", Password: "sesame", Security: security}
	if security != Plain {
		server.TLSConfig, a.trust = selfSigned(t)
	}
	if security == TLS {
		listener = tls.NewListener(listener, server.TLSConfig)
	}
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	return a, in
}

func TestSentLogArrivesIntact(t *testing.T) {
	for _, security := range []Security{Plain, StartTLS, TLS} {
		account, in := serve(t, security)
		if err := account.Send(t.Context(), sampleLetter()); err != nil {
			t.Fatalf("%s: %v", security, err)
		}
		logs, err := Logs(bytes.NewReader(<-in.delivered))
		if err != nil || string(logs[0]) != sampleLog || !slices.Equal(in.to, []string{"bob@example.org", "cy@example.org"}) {
			t.Errorf("%s: %q arrived for %v: %v", security, logs, in.to, err)
		}
	}
}

func TestMailGetsThroughAnAwkwardServer(t *testing.T) {
	for name, prepare := range map[string]func(*Account, *inbox){
		"hangs up before QUIT":     func(_ *Account, in *inbox) { in.rude = true },
		"offers logins that fail":  func(_ *Account, in *inbox) { in.logins = []string{"NTLM", "CRAM-MD5", "SCRAM-SHA-256", sasl.Plain} },
		"asks for no login at all": func(_ *Account, in *inbox) { in.logins = nil },
		"takes only a token":       func(a *Account, in *inbox) { a.Auth, in.logins = XOAuth2, []string{"XOAUTH2"} },
	} {
		account, in := serve(t, StartTLS)
		prepare(account, in)
		if err := account.Send(t.Context(), sampleLetter()); err != nil || len(in.delivered) != 1 {
			t.Errorf("a server that %s: %v", name, err)
		}
	}
}

func TestServerIsGivenDomainsInASCII(t *testing.T) {
	account, in := serve(t, Plain)
	letter := sampleLetter()
	letter.To = []Address{{"Bob", "bob@müller.example"}}
	if err := account.Send(t.Context(), letter); err != nil || !slices.Equal(in.to, []string{"bob@xn--mller-kva.example"}) {
		t.Errorf("it went to %q: %v", in.to, err)
	}
}

func TestFailedSendDeliversNothing(t *testing.T) {
	for want, failure := range map[string]struct {
		server Security
		spoil  func(*Account, *Letter)
	}{
		"Authentication failed": {StartTLS, func(a *Account, _ *Letter) { a.Password = "guess" }},
		"no such user":          {Plain, func(_ *Account, l *Letter) { l.To[1].Email = "nobody@example.org" }},
		"takes only OAuth":      {Plain, func(_ *Account, _ *Letter) {}},
		"outside ASCII":         {Plain, func(_ *Account, l *Letter) { l.To[1].Email = "zoë@example.org" }},
		"STARTTLS":              {Plain, func(a *Account, _ *Letter) { a.Security = StartTLS }},
		"certificate":           {StartTLS, func(a *Account, _ *Letter) { a.trust = nil }},
	} {
		account, in := serve(t, failure.server)
		letter := sampleLetter()
		failure.spoil(account, letter)
		if strings.Contains(want, "OAuth") {
			in.logins = []string{"XOAUTH2"}
		}
		if err := account.Send(t.Context(), letter); err == nil || !strings.Contains(err.Error(), want) || len(in.delivered) > 0 {
			t.Errorf("want %q and no mail, got %v and %d", want, err, len(in.delivered))
		}
	}
}

func TestSettingsMeanTLSButOnThisMachine(t *testing.T) {
	for settings, want := range map[string]string{
		`host = "smtp.example.org"`:                          "starttls 587",
		"\ufeffHost = 'smtp.example.org'\r\nport = 465\r\n":  "tls 465",
		"host = 'smtp.example.org'\nsecurity = 'TLS'":        "tls 465",
		`host = "localhost.example.org"`:                     "starttls 587",
		"host = 'localhost'\nport = 1025":                    "none 1025",
		`host = "::1"`:                                       "none 587",
		"host = 'smtp.example.org'\nsecurity = 'none'":       "only for a server on this machine",
		"host = 'smtp.example.org'\nsecurity = 'ssl'":        `must be "starttls"`,
		"host = 'smtp.example.org'\nport = 70000":            "not a port",
		"host = 'smtp.example.org'\nfrom = 'ann'":            "not an email address",
		"host = 'smtp.example.org'\npassword = 'opensesame'": PasswordVariable,
		"host = 'smtp.example.org'\npassword = opensesame":   "line 2",
		"": "names no host",
	} {
		account, err := ReadAccount(strings.NewReader(settings))
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(account.Security, " ", account.Port)
		}
		if !strings.Contains(got, want) || strings.Contains(got, "opensesame") {
			t.Errorf("%q: got %q, want %q", settings, got, want)
		}
	}
}

func TestSettingsOfTheMailbox(t *testing.T) {
	for text, want := range map[string]string{
		`imap_host = "imap.example.org"`:                        "tls 993 INBOX",
		"imap_host = 'imap.example.org'\nimap_port = 143":       "starttls 143",
		"imap_host = 'example.org'\nimap_security = 'StartTLS'": "starttls 143",
		"imap_host = '127.0.0.1'\nfolder = 'Games'":             "none 143 Games",
		"imap_host = 'localhost'\nimap_port = 993":              "tls 993",
		"imap_host = 'example.org'\nimap_security = 'none'":     `imap_security may be "none" only`,
		`imap_host = "imap.example.org:993"`:                    "the port goes in imap_port",
		`password_command = "pass show opensesame"`:             "list of words",
		`auth = "oauth"`:                      `must be "password" or "xoauth2"`,
		`imap_port = "993"`:                   "without quotes",
		`page_url = "http://example.org/"`:    "https",
		`page_url = "https://example.org/#x"`: "page_url",
		`page_url = "http://localhost:8000/"`: "INBOX",
	} {
		settings, err := ReadSettings(strings.NewReader(text))
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(settings.IMAPSecurity, " ", settings.IMAPPort, " ", settings.Folder)
		}
		if !strings.Contains(got, want) || strings.Contains(got, "opensesame") {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzAccount(f *testing.F) {
	f.Add("host = 'smtp.example.org'\r\nport = 465\r\nuser = 'ann'\r\nfrom = 'Ann <ann@example.org>'")
	f.Add("\ufeffHost = '::1'\nsecurity = 'NONE'")
	f.Fuzz(func(t *testing.T, text string) {
		if a, err := ReadAccount(strings.NewReader(text)); err == nil && (a.Password != "" || a.Security == Plain && !isLocal(a.Host)) {
			t.Errorf("%q gives %+v", text, a)
		}
	})
}
