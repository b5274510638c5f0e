package mail

import (
	"fmt"
	"net/netip"
	"strings"
)

// server is where one of an account's two servers is.
type server struct {
	// prefix starts the names of its settings.
	prefix, example string
	host            string
	port            int
	security        Security
	trust           *tlsConfig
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
