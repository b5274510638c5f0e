package mail

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"time"
)

// timeout bounds each step of the exchange with a server.
const timeout = time.Minute

// server is where one of an account's two servers is.
type server struct {
	// prefix starts the names of its settings.
	prefix, example string
	host            string
	port            int
	security        Security
	trust           *tls.Config
}

func (a *Account) smtp() server {
	return server{"", "smtp.example.org", a.Host, a.Port, a.Security, a.trust}
}

func (s *Settings) imap() server {
	return server{"imap_", "imap.example.org", s.IMAPHost, s.IMAPPort, s.IMAPSecurity, s.trust}
}

func (s server) check() error {
	_, notIP := netip.ParseAddr(s.host)
	switch {
	case s.host == "":
		return fmt.Errorf("it names no %[1]shost, as in %[1]shost = %[2]q", s.prefix, s.example)
	case notIP != nil && strings.ContainsAny(s.host, ":/@ "):
		return fmt.Errorf("%[1]shost must be a name alone, such as %[2]q, and the port goes in %[1]sport", s.prefix, s.example)
	case s.port < 1 || s.port > 65535:
		return fmt.Errorf("%d is not a port", s.port)
	case s.security != StartTLS && s.security != TLS && s.security != Plain:
		return fmt.Errorf("%ssecurity is %q, and must be %q, %q or %q", s.prefix, s.security, StartTLS, TLS, Plain)
	case s.security == Plain && !isLocal(s.host):
		return fmt.Errorf("%ssecurity may be %q only for a server on this machine, and %s is not", s.prefix, Plain, s.host)
	}
	return nil
}

// dial connects. If STARTTLS must come next, it also returns the settings for that.
func (s server) dial(ctx context.Context) (conn net.Conn, startTLS *tls.Config, err error) {
	if err := s.check(); err != nil {
		return nil, nil, err
	}
	config := s.trust
	if config == nil {
		config = &tls.Config{ServerName: s.host}
	}
	address, dialer := net.JoinHostPort(s.host, strconv.Itoa(s.port)), &net.Dialer{Timeout: timeout}
	switch s.security {
	case TLS:
		conn, err = (&tls.Dialer{NetDialer: dialer, Config: config}).DialContext(ctx, "tcp", address)
		return conn, nil, err
	case StartTLS:
		startTLS = config
	}
	conn, err = dialer.DialContext(ctx, "tcp", address)
	return conn, startTLS, err
}

// DialIMAP connects to the mailbox's server. If it returns a TLS configuration,
// the connection is still plain, and STARTTLS must be the first thing said.
func (s *Settings) DialIMAP(ctx context.Context) (conn net.Conn, startTLS *tls.Config, err error) {
	return s.imap().dial(ctx)
}
