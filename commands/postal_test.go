package commands

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net"
	"net/mail"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/emersion/go-smtp"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/rogpeppe/go-internal/testscript"
)

// TestPostalTranscripts runs testdata/postal/*.txtar, which have these commands too:
//
//	as NAME                  moves to a player's own folder and home
//	seated ARGS...           starts a postal game that Ann, Bob and Cy have joined
//	play-on ORDERS...        finishes the game by mails in post/, the last of them $LAST
//	forge FILE REGEXP TEXT   edits a log, and recomputes its chain
//	answers MAIL EARLIER     the mail has an id of its own, and is a reply to the earlier
//	mbox FILE MAILS...       puts mails in a mailbox
//	spoil-accepted           cuts the player's accepted copies off in mid-line
//	mail-server              serves SMTP on loopback into inbox.eml; server.toml has its settings
func TestPostalTranscripts(t *testing.T) {
	skipIfShort(t)
	params := transcripts(t, "testdata/postal")
	params.Cmds["as"] = func(ts *testscript.TestScript, _ bool, args []string) { become(ts, args[0]) }
	params.Cmds["seated"] = seated
	params.Cmds["play-on"] = playOn
	params.Cmds["forge"] = forge
	params.Cmds["answers"] = answers
	params.Cmds["mbox"] = mbox
	params.Cmds["spoil-accepted"] = spoilAccepted
	params.Cmds["mail-server"] = mailServer
	testscript.Run(t, params)
}

func become(ts *testscript.TestScript, name string) {
	folder := filepath.Join(ts.Getenv("WORK"), name)
	ts.Check(os.MkdirAll(folder, 0o755))
	ts.Check(ts.Chdir(folder))
	ts.Setenv("SCRIP_HOME", filepath.Join(folder, ".home"))
}

func seated(ts *testscript.TestScript, _ bool, args []string) {
	job := []string{"--job", "doctor"}
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		job = nil
	}
	become(ts, "Ann")
	ts.Check(ts.Exec("scrip", slices.Concat([]string{"new", "--postal", "--players=Ann,Bob,Cy", "--as=Ann"}, job, args)...))
	for _, step := range [][2]string{{"Bob", "Ann"}, {"Cy", "Bob"}} {
		become(ts, step[0])
		ts.Check(ts.Exec("scrip", "receive", "../"+step[1]+"/game.jsonl"))
		ts.Check(ts.Exec("scrip", append([]string{"join", "--as", step[0]}, job...)...))
	}
	for _, name := range []string{"Bob", "Ann"} {
		become(ts, name)
		ts.Check(ts.Exec("scrip", "receive", "../Cy/game.jsonl"))
	}
}

// answer is the part of a command's JSON that tells a player what to do.
type answer struct {
	State struct {
		Over  bool   `json:"over"`
		Mover string `json:"mover"`
	} `json:"state"`
	Moves []struct {
		Move string `json:"move"`
	} `json:"moves"`
}

func ask(ts *testscript.TestScript, args ...string) (a answer) {
	ts.Check(ts.Exec("scrip", append(args, "--json")...))
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &a))
	return a
}

// playOn starts with the current player. Each receives the latest mail, plays
// until it is somebody else's move, and writes the next.
func playOn(ts *testscript.TestScript, _ bool, orders []string) {
	sent, err := os.ReadDir(ts.MkAbs("../post"))
	ts.Check(err)
	mails := len(sent)
	for me := filepath.Base(ts.MkAbs(".")); me != ""; {
		become(ts, me)
		a := ask(ts, "receive", fmt.Sprintf("../post/%d.eml", mails))
		for a.State.Mover == me {
			move := strings.Fields(a.Moves[0].Move)
			for _, m := range a.Moves {
				if m.Move == "roll" {
					move = append([]string{"roll"}, orders...)
				}
			}
			a = ask(ts, move...)
		}
		mails++
		ts.Check(ts.Exec("scrip", "mail", "--no-picture", "-o", fmt.Sprintf("../post/%d.eml", mails)))
		me = a.State.Mover
	}
	ts.Setenv("LAST", fmt.Sprintf("../post/%d.eml", mails))
	turns := strings.Count(ts.ReadFile("game.jsonl"), `"type":"roll"`)
	if ts.Logf("%d mails for %d turns", mails, turns); 10*mails > 12*turns {
		ts.Fatalf("that is more than 1.2 mails a turn")
	}
}

func forge(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	edited := regexp.MustCompile(args[1]).ReplaceAllString(text, args[2])
	if edited == text {
		ts.Fatalf("there is no %s to edit", args[1])
	}
	var forged []byte
	var prev any
	for text := range strings.Lines(edited) {
		var line map[string]any
		ts.Check(json.Unmarshal([]byte(text), &line))
		sig, signed := line["sig"]
		delete(line, "sig")
		delete(line, "hash")
		if prev != nil {
			line["prev"] = prev
		}
		prev = fmt.Sprintf("%x", sha256.Sum256(canonical(ts, line)))
		if line["hash"] = prev; signed {
			line["sig"] = sig
		}
		forged = append(append(forged, canonical(ts, line)...), '\n')
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), forged, 0o644))
}

func spoilAccepted(ts *testscript.TestScript, _ bool, _ []string) {
	copies, err := filepath.Glob(filepath.Join(ts.Getenv("SCRIP_HOME"), "accepted", "*.jsonl"))
	ts.Check(err)
	for _, kept := range copies {
		truncate(ts, false, []string{kept, "30"})
	}
}

func canonical(ts *testscript.TestScript, line map[string]any) jsontext.Value {
	text, err := json.Marshal(line)
	ts.Check(err)
	value := jsontext.Value(text)
	ts.Check(value.Canonicalize())
	return value
}

// mailDrop is an SMTP session that saves its mail in the file of that name.
type mailDrop string

func (mailDrop) Mail(string, *smtp.MailOptions) error { return nil }

func (mailDrop) Rcpt(string, *smtp.RcptOptions) error { return nil }

func (mailDrop) Reset() {}

func (mailDrop) Logout() error { return nil }

func (file mailDrop) Data(r io.Reader) error {
	data, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	return os.WriteFile(string(file), data, 0o644)
}

func mailServer(ts *testscript.TestScript, _ bool, _ []string) {
	inbox := mailDrop(filepath.Join(ts.Getenv("WORK"), "inbox.eml"))
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return inbox, nil }))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	ts.Check(err)
	go func() { _ = server.Serve(listener) }()
	ts.Defer(func() { _ = server.Close() })
	port := listener.Addr().(*net.TCPAddr).Port
	ts.Check(os.WriteFile(ts.MkAbs("server.toml"), fmt.Appendf(nil, "host = '127.0.0.1'\nport = %d\n", port), 0o644))
}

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
