package mailtest

import (
	"io"
	"net"
	"sync"
)

// Tap passes on the connections to a server. It records what is said, and can cut them.
type Tap struct {
	listener net.Listener
	mutex    sync.Mutex
	open     []net.Conn
	said     []byte
	// left is how many more bytes may pass, if limited is set.
	left    int
	limited bool
}

func newTap(server string) (*Tap, error) {
	listener, err := loopback()
	if err != nil {
		return nil, err
	}
	t := &Tap{listener: listener}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go t.pass(client, server)
		}
	}()
	return t, nil
}

func (t *Tap) pass(client net.Conn, address string) {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	t.mutex.Lock()
	t.open = append(t.open, client)
	t.mutex.Unlock()
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, io.TeeReader(client, t))
	}()
	_, _ = io.Copy(client, io.TeeReader(server, t))
}

// Write records bytes on their way.
func (t *Tap) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.left -= len(p); t.limited && t.left < 0 {
		t.limited = false
		for _, conn := range t.open {
			conn.Close()
		}
		return 0, io.ErrClosedPipe
	}
	t.said = append(t.said, p...)
	return len(p), nil
}

// IMAPPort is the port that leads to the server.
func (t *Tap) IMAPPort() int { return portOf(t.listener) }

// Said is all that has passed, either way, since it was last called.
func (t *Tap) Said() []byte {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	said := t.said
	t.said = nil
	return said
}

// CutAfter cuts the connections, once, when so many more bytes have passed.
func (t *Tap) CutAfter(bytes int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.left, t.limited = bytes, true
}

// HangUp cuts the connections now.
func (t *Tap) HangUp() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for _, conn := range t.open {
		conn.Close()
	}
	t.open = nil
}
