package commands

import (
	"net/mail"
	"os"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

func answers(ts *testscript.TestScript, _ bool, args []string) {
	header := func(file string) mail.Header {
		message, err := mail.ReadMessage(strings.NewReader(ts.ReadFile(file)))
		ts.Check(err)
		return message.Header
	}
	reply, earlier := header(args[0]), header(args[1]).Get("Message-ID")
	if reply.Get("Message-ID") == earlier || reply.Get("In-Reply-To") != earlier || !strings.Contains(reply.Get("References"), earlier) {
		ts.Fatalf("%v does not answer %s", reply, earlier)
	}
}

func mbox(ts *testscript.TestScript, _ bool, args []string) {
	var all strings.Builder
	for _, file := range args[1:] {
		all.WriteString("From somebody@example.org Tue Jan  1 12:00:00 2030\n" + ts.ReadFile(file) + "\n")
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(all.String()), 0o644))
}
