//go:build !js

package mail

import (
	"context"
	"crypto/tls"
	"net"
	"strconv"
	"time"
)

type tlsConfig = tls.Config

// timeout bounds each step of the exchange with a server.
const timeout = time.Minute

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
