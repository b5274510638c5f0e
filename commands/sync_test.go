package commands

import (
	"bytes"
	"fmt"
	"mime"
	"mime/quotedprintable"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/go-json-experiment/json"
	"github.com/rogpeppe/go-internal/testscript"

	"scrip/commands/internal/mailtest"
	"scrip/commands/internal/session"
	"scrip/saves"
	"scrip/saves/mail"
)

// TestSyncTranscripts runs testdata/sync/*.txtar against go-imap's server.
func TestSyncTranscripts(t *testing.T) {
	skipIfShort(t)
	testscript.Run(t, syncTranscripts(t, ""))
}

// TestSyncWithDovecot runs them against Dovecot.
func TestSyncWithDovecot(t *testing.T) {
	if mailtest.Dovecot() == "" {
		t.Skip("needs the Dovecot that .ci/dovecot starts")
	}
	testscript.Run(t, syncTranscripts(t, mailtest.Dovecot()))
}

// syncTranscripts gives Ann, Bob, Cy and Dee each a mailbox and its settings. Beside
// as, forge and the condition [dovecot], the transcripts have these commands:
//
//	invited ARGS...           starts a postal game, and seats Ann, Bob and Cy by sync
//	sync-on ORDERS...         finishes the game by sync alone
//	sent N                    N mails have been sent since the last count; the last is sent.eml
//	deliver NAME FILE...      puts mails in a player's inbox, or with NAME/FOLDER in that
//	wrap MAIL SUBJECT FILE    makes a mail whose only part is a file
//	tap-send MAIL PAGE        makes the mail that the page's Send button opens for game.jsonl
//	remake NAME FOLDER        empties a folder, which gets a new UIDVALIDITY
//	unread NAME N             so many mails in a player's inbox are unread
//	threads NAME N            the server finds so many threads in it, by references and by subject
//	tapped                    prints what IMAP has carried since it was last asked
//	provider up|down|lossy    sets what the SMTP server does
//	cut N                     cuts the IMAP connections after N more bytes; 0 is now
//	await FILE TEXT           waits until a file holds a text
//	append FILE LINE          adds a line to a file
func syncTranscripts(t *testing.T, dovecot string) testscript.Params {
	t.Helper()
	params := transcripts(t, "testdata/sync")
	setup := params.Setup
	params.Setup = func(env *testscript.Env) error {
		started, err := mailtest.Start(dovecot)
		if err != nil {
			return err
		}
		env.Defer(started.Close)
		env.Values[providerKey{}] = &provider{Provider: started}
		env.Setenv(mail.PasswordVariable, mailtest.Password)
		env.Setenv("IMAP_PORT", strconv.Itoa(started.IMAPPort()))
		env.Setenv("SMTP_PORT", strconv.Itoa(started.SMTPPort()))
		env.Setenv("DEE", started.Login("Dee"))
		env.Setenv("TLS_PORT", os.Getenv("SCRIP_TEST_DOVECOT_TLS"))
		env.Setenv("CERT", os.Getenv("SCRIP_TEST_DOVECOT_CERT"))
		for _, name := range []string{"Ann", "Bob", "Cy", "Dee"} {
			home := filepath.Join(env.WorkDir, name, ".home")
			if err := os.MkdirAll(home, 0o700); err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(home, "mail.toml"), []byte(started.Settings(name)), 0o600); err != nil {
				return err
			}
		}
		return setup(env)
	}
	params.Condition = func(string) (bool, error) { return dovecot != "" && runtime.GOOS == "linux", nil }
	params.Cmds["as"] = func(ts *testscript.TestScript, _ bool, args []string) { become(ts, args[0]) }
	params.Cmds["forge"] = forge
	for name, command := range map[string]func(*provider, *testscript.TestScript, []string){
		"invited": (*provider).invited, "sync-on": (*provider).syncOn, "sent": (*provider).count, "deliver": (*provider).deliver, "wrap": (*provider).wrap,
		"remake": (*provider).remake, "unread": (*provider).unread, "threads": (*provider).threads, "tapped": (*provider).tapped,
		"provider": (*provider).set, "cut": (*provider).cut, "await": (*provider).await, "tap-send": (*provider).tapSend, "append": (*provider).append,
	} {
		params.Cmds[name] = func(ts *testscript.TestScript, _ bool, args []string) {
			command(ts.Value(providerKey{}).(*provider), ts, args)
		}
	}
	return params
}

type providerKey struct{}

// provider is the mail provider of one transcript.
type provider struct {
	*mailtest.Provider
	counted int
}

func (p *provider) invited(ts *testscript.TestScript, args []string) {
	job := []string{"--job", "doctor"}
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		job = nil
	}
	become(ts, "Ann")
	ts.Check(ts.Exec("scrip", append(append([]string{"new", "--postal", "--players=Ann,Bob,Cy", "--as=Ann", "--email=ann@example.org"}, job...), args...)...))
	ts.Check(ts.Exec("scrip", "mail", "--send", "--no-picture", "--to=Bob=bob@example.org", "--to=Cy=cy@example.org"))
	for _, name := range []string{"Bob", "Cy"} {
		become(ts, name)
		ts.Check(ts.Exec("scrip", "sync", "--no-picture"))
		ts.Check(ts.Exec("scrip", append([]string{"join", "--as", name, "--email", strings.ToLower(name) + "@example.org"}, job...)...))
		ts.Check(ts.Exec("scrip", "sync", "--no-picture"))
		saved, err := filepath.Glob(ts.MkAbs("*.jsonl"))
		ts.Check(err)
		ts.Check(os.Rename(saved[0], ts.MkAbs("game.jsonl")))
	}
	for _, name := range []string{"Ann", "Cy", "Bob"} {
		become(ts, name)
		ts.Check(ts.Exec("scrip", "sync", "--no-picture"))
	}
	become(ts, "Ann")
	p.counted = len(p.Sent())
}

// syncOn has each player in turn sync, roll or else make the first move that is
// offered until their turn is over, and sync again.
func (p *provider) syncOn(ts *testscript.TestScript, orders []string) {
	for turn, finished := 0, 0; finished < 3; turn++ {
		if turn > 30 {
			ts.Fatalf("the game does not end")
		}
		name := []string{"Ann", "Bob", "Cy"}[turn%3]
		become(ts, name)
		ts.Check(ts.Exec("scrip", "sync", "--no-picture", "--json"))
		var round struct {
			Games []struct {
				Game string
				Over bool
			}
		}
		ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &round, json.MatchCaseInsensitiveNames(true)))
		if round.Games[0].Over {
			finished++
			continue
		}
		ts.Check(ts.Exec("scrip", "receive", round.Games[0].Game, "-g", round.Games[0].Game, "--json"))
		for {
			var told answer
			if ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &told)); told.State.Over || told.State.Mover != name {
				break
			}
			move := strings.Fields(told.Moves[0].Move)
			for _, offered := range told.Moves {
				if offered.Move == "roll" {
					move = append([]string{"roll"}, orders...)
				}
			}
			ts.Check(ts.Exec("scrip", append(move, "--json")...))
		}
		ts.Check(ts.Exec("scrip", "sync", "--no-picture"))
	}
}

func (p *provider) count(ts *testscript.TestScript, args []string) {
	sent := p.Sent()
	if got := len(sent) - p.counted; strconv.Itoa(got) != args[0] {
		ts.Fatalf("%d mails were sent", got)
	}
	if p.counted = len(sent); len(sent) > 0 {
		ts.Check(os.WriteFile(filepath.Join(ts.Getenv("WORK"), "sent.eml"), sent[len(sent)-1], 0o644))
	}
}

func (p *provider) deliver(ts *testscript.TestScript, args []string) {
	name, folder, named := strings.Cut(args[0], "/")
	if !named {
		folder = "INBOX"
	}
	for _, file := range args[1:] {
		text := strings.ReplaceAll(strings.ReplaceAll(ts.ReadFile(file), "\r\n", "\n"), "\n", "\r\n")
		ts.Check(p.Deliver(name, folder, []byte(text)))
	}
}

// wrap takes the subject from what mail --text has printed on stderr, if it is "-".
func (*provider) wrap(ts *testscript.TestScript, args []string) {
	subject := args[1]
	if lines := strings.Split(strings.TrimSpace(ts.ReadFile("stderr")), "\n"); subject == "-" {
		subject = lines[len(lines)-1]
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), fmt.Appendf(nil, "From: eve@example.org\nSubject: %s\n\n%s", subject, ts.ReadFile(args[2])), 0o644))
}

// tapSend writes the subject in encoded words and the text as quoted-printable, as phones do.
func (*provider) tapSend(ts *testscript.TestScript, args []string) {
	phone := session.Device{Saves: saves.Machine{Store: saves.Disk{}, Home: saves.Home(ts.Getenv("SCRIP_HOME"))}, Now: time.Now}
	game, err := phone.Saves.Read(ts.MkAbs("game.jsonl"))
	ts.Check(err)
	reply, err := phone.ReplyFor(game, args[1])
	ts.Check(err)
	mailto, err := url.Parse(reply.Mailto)
	ts.Check(err)
	var text bytes.Buffer
	fmt.Fprintf(&text, "From: ann@example.org\nTo: %s\nSubject: %s\nContent-Transfer-Encoding: quoted-printable\n\n",
		mailto.Opaque, mime.BEncoding.Encode("utf-8", mailto.Query().Get("subject")+" ✓"))
	body := quotedprintable.NewWriter(&text)
	fmt.Fprintf(body, "%s\nSent from my phone\n", mailto.Query().Get("body"))
	ts.Check(body.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), text.Bytes(), 0o644))
}

func (p *provider) remake(ts *testscript.TestScript, args []string) {
	ts.Check(p.Remake(args[0], args[1]))
}

func (p *provider) unread(ts *testscript.TestScript, args []string) {
	if got, err := p.Unread(args[0]); err != nil || strconv.Itoa(got) != args[1] {
		ts.Fatalf("%d mails are unread: %v", got, err)
	}
}

func (p *provider) threads(ts *testscript.TestScript, args []string) {
	ts.Check(p.With(args[0], func(client *imapclient.Client) error {
		if _, err := client.Select("INBOX", &imap.SelectOptions{ReadOnly: true}).Wait(); err != nil {
			return err
		}
		for _, by := range []imap.ThreadAlgorithm{"REFS", imap.ThreadOrderedSubject} {
			found, err := client.Thread(&imapclient.ThreadOptions{Algorithm: by, SearchCriteria: new(imap.SearchCriteria)}).Wait()
			if err != nil || strconv.Itoa(len(found)) != args[1] {
				return fmt.Errorf("by %s there are %d threads: %w", by, len(found), err)
			}
		}
		return nil
	}))
}

func (p *provider) tapped(ts *testscript.TestScript, _ []string) {
	_, err := ts.Stdout().Write(append(p.Said(), '\n'))
	ts.Check(err)
}

func (p *provider) set(_ *testscript.TestScript, args []string) {
	p.Down.Store(args[0] == "down")
	p.Lossy.Store(args[0] == "lossy")
}

func (p *provider) cut(ts *testscript.TestScript, args []string) {
	after, err := strconv.Atoi(args[0])
	if ts.Check(err); after == 0 {
		p.HangUp()
	} else {
		p.CutAfter(after)
	}
}

// await waits for a count of sent mails, if the file is "sent".
func (p *provider) await(ts *testscript.TestScript, args []string) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		text, _ := os.ReadFile(ts.MkAbs(args[0]))
		if strings.Contains(string(text), args[1]) || args[0] == "sent" && strconv.Itoa(len(p.Sent())-p.counted) == args[1] {
			return
		}
	}
	ts.Fatalf("%s never held %s", args[0], args[1])
}

func (*provider) append(ts *testscript.TestScript, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(ts.ReadFile(args[0])+args[1]+"\n"), 0o644))
}
