package mailbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"

	"scrip/saves/mail"
)

// serve starts a server on loopback. It returns the settings for Ann's mailbox
// there, and a function that delivers a mail to it.
func serve(t *testing.T) (*mail.Settings, func(subject string)) {
	t.Helper()
	users, ann := imapmemserver.New(), imapmemserver.NewUser("ann", "sésame")
	users.AddUser(ann)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err = errors.Join(err, ann.Create("INBOX", nil)); err != nil {
		t.Fatal(err)
	}
	server := imapserver.New(&imapserver.Options{InsecureAuth: true, Logger: log.New(io.Discard, "", 0),
		NewSession: func(*imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			return users.NewSession(), nil, nil
		}})
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	settings, err := mail.ReadSettings(strings.NewReader(fmt.Sprintf(
		"user = 'ann'\nimap_host = '127.0.0.1'\nimap_port = %d", listener.Addr().(*net.TCPAddr).Port)))
	if err != nil {
		t.Fatal(err)
	}
	settings.Password = "sésame"
	return settings, func(subject string) {
		text := strings.NewReader("From: Bob <bob@example.org>\r\nSubject: " + subject + "\r\n\r\nHello.\r\n")
		if _, err := ann.Append("INBOX", text, new(imap.AppendOptions)); err != nil {
			t.Error(err)
		}
	}
}

func opened(t *testing.T, settings *mail.Settings) *Box {
	t.Helper()
	box, err := Open(t.Context(), settings)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(box.Close)
	return box
}

func TestOnlyTaggedMailsAreListedAndEachOnce(t *testing.T) {
	settings, deliver := serve(t)
	for _, subject := range []string{
		"Your subscription", "Re: 1830 [scrip 1a2b-3c4d]", "[script] Act one",
		"=?utf-8?q?Zo=C3=AB_=1B_=5Bscrip_FFFF-0000=5D?=", "Fwd: [scrip\r\n 0000-0001]",
	} {
		deliver(subject)
	}
	box := opened(t, settings)
	heads, next, err := box.Look(t.Context(), 0)
	var got string
	for _, h := range heads {
		got += fmt.Sprintf("%d %s; ", h.UID, h.Game)
	}
	if err != nil || got != "2 1a2b-3c4d; 4 ffff-0000; 5 0000-0001; " || strings.Contains(heads[1].Subject, "\x1b") {
		t.Fatalf("got %+v, %v", heads, err)
	}
	if whole, err := box.Fetch(t.Context(), heads[0]); err != nil || !strings.HasSuffix(string(whole), "Hello.\r\n") {
		t.Errorf("got %q, %v", whole, err)
	}
	if again, still, err := box.Look(t.Context(), next); err != nil || len(again) > 0 || still != next {
		t.Errorf("from %d: %v and %d, %v", next, again, still, err)
	}
	if gone, err := box.Fetch(t.Context(), Head{UID: 99}); err != nil || gone != nil {
		t.Errorf("got %q, %v", gone, err)
	}
}

func TestWaitEndsWithAMailOrItsContext(t *testing.T) {
	settings, deliver := serve(t)
	box := opened(t, settings)
	brief, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if err := box.Wait(brief); err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(50*time.Millisecond, func() { deliver("[scrip 1a2b-3c4d]") })
	err := box.Wait(t.Context())
	if heads, _, lookErr := box.Look(t.Context(), 0); err != nil || len(heads) != 1 {
		t.Errorf("got %v, %v, %v", heads, err, lookErr)
	}
}

func TestWaitEndsForAMailThatCameSinceTheLastLook(t *testing.T) {
	settings, deliver := serve(t)
	box := opened(t, settings)
	if _, _, err := box.Look(t.Context(), 0); err != nil {
		t.Fatal(err)
	}
	deliver("[scrip 1a2b-3c4d]")
	patient, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	if err := box.Wait(patient); err != nil || patient.Err() != nil {
		t.Errorf("the wait ended with %v, and its context with %v", err, patient.Err())
	}
}

func TestARefusalIsToldFromAFailure(t *testing.T) {
	for want, spoil := range map[string]func(*mail.Settings){
		"the login of ann was refused": func(s *mail.Settings) { s.Password = "guess" },
		`folder "Games" was refused`:   func(s *mail.Settings) { s.Folder = "Games" },
		"STARTTLS failed":              func(s *mail.Settings) { s.IMAPSecurity = mail.StartTLS },
	} {
		settings, _ := serve(t)
		spoil(settings)
		_, err := Open(t.Context(), settings)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrRefused) != strings.Contains(want, "refused") {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
