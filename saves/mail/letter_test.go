package mail

import (
	"bytes"
	"io"
	netmail "net/mail"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-message"
	readmail "github.com/emersion/go-message/mail"

	"scrip/events"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

// sampleLog has what mail is hard on: a long line, accents, a dot, a "From ".
var sampleLog = `{"seq":1,"type":"new","nonce":"N","players":["Zoë"]}` + "\n" +
	`{"seq":2,"type":"note","text":"From = ` + strings.Repeat("long. ", 300) + `"}` + "\n"

func sampleLetter() *Letter {
	return &Letter{
		From: Address{"Zoë", "zoe@example.org"}, To: []Address{{"Bob", "bob@example.org"}, {"Cy", "cy@example.org"}},
		Subject: "Stock Market", Date: noon, Thread: Thread{ID: "b@scrip.invalid", InReplyTo: "a@scrip.invalid",
			References: []string{"game@scrip.invalid", "a@scrip.invalid"}},
		Text: "Next: Bob.\n.\nFrom here on <b>bold</b>.\n", Log: []byte(sampleLog), LogName: "game.jsonl",
	}
}

func written(t testing.TB, l *Letter) string {
	t.Helper()
	data, err := l.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// opened is a message's header, and its parts by media type.
func opened(t *testing.T, text string) (readmail.Header, map[string]string) {
	t.Helper()
	entity, err := message.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	parts := map[string]string{}
	err = entity.Walk(func(_ []int, part *message.Entity, err error) error {
		if kind, _, _ := part.Header.ContentType(); err == nil && !strings.HasPrefix(kind, "multipart/") {
			data, err := io.ReadAll(part.Body)
			parts[kind] = string(data)
			return err
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return readmail.Header{Header: entity.Header}, parts
}

func TestLetterIsShortLinesOfASCIIWithTheLogIntact(t *testing.T) {
	text := written(t, sampleLetter())
	for line := range strings.SplitSeq(text, "\r\n") {
		if len(line) > 100 || strings.ContainsFunc(line, func(r rune) bool { return r > '~' || r < ' ' }) {
			t.Errorf("a server could change the line %q", line)
		}
	}
	header, parts := opened(t, text)
	if parts["application/octet-stream"] != sampleLog {
		t.Errorf("the attachment is %q", parts["application/octet-stream"])
	}
	if page := parts["text/html"]; !strings.Contains(page, "&lt;b&gt;bold") || !strings.Contains(parts["text/plain"], "<b>bold") {
		t.Errorf("the text did not stay text: %q", parts)
	}
	references, _ := header.MsgIDList("References")
	if subject, _ := header.Subject(); subject != "Re: Stock Market" || !slices.Equal(references, sampleLetter().Thread.References) {
		t.Errorf("subject %q, references %q", subject, references)
	}
}

func TestNamesCannotAddHeadersOrRecipients(t *testing.T) {
	for _, name := range []events.Player{"Bob\r\nBcc: eve@example.org", `Bob" <eve@example.org>, "Bob`, `Zoë, eve@example.org (\`, "山田"} {
		l := sampleLetter()
		l.From.Name, l.To[0].Name, l.Subject = name, name, string(name)
		msg, err := netmail.ReadMessage(strings.NewReader(written(t, l)))
		if err != nil {
			t.Fatal(err)
		}
		to, err := msg.Header.AddressList("To")
		if err != nil || len(to) != 2 || to[0].Address != "bob@example.org" || to[0].Name != events.Printable(string(name)) || msg.Header.Get("Bcc") != "" {
			t.Errorf("%q gives %v (%v) in %v", name, to, err, msg.Header)
		}
	}
}

func TestOnlyOnePlainAddressIsAnAddress(t *testing.T) {
	for _, typed := range []string{"", "bob", "a@example.org, b@example.org", "a@example.org\r\nBcc: b@example.org", `"a> b"@example.org`} {
		if got, err := ParseAddress(typed); err == nil {
			t.Errorf("%q was read as %q", typed, got)
		}
	}
	if got, _ := ParseAddress(" Bob <bob+games@example.org> "); got != "bob+games@example.org" {
		t.Errorf("got %q", got)
	}
}

func TestLetterNeedsNoAddresses(t *testing.T) {
	l := sampleLetter()
	l.From.Email, l.To = "", nil
	header, _ := opened(t, written(t, l))
	if header.Has("From") || header.Has("To") {
		t.Errorf("from %q, to %q", header.Get("From"), header.Get("To"))
	}
}

func TestFileOpensAsADraft(t *testing.T) {
	header, _ := opened(t, written(t, sampleLetter()))
	if header.Get("X-Unsent") != "1" || header.Get("X-Uniform-Type-Identifier") != "com.apple.mail-draft" {
		t.Errorf("the header is %v", header.Map())
	}
}

func TestDomainsAreWrittenInASCII(t *testing.T) {
	l := sampleLetter()
	l.From.Email, l.To[0].Email = "zoe@Müller.example", "bob@例え.example"
	header, _ := opened(t, written(t, l))
	if from, to := header.Get("From"), header.Get("To"); !strings.Contains(from, "<zoe@xn--mller-kva.example>") || !strings.Contains(to, "<bob@xn--r8jz45g.example>") {
		t.Errorf("from %q, to %q", from, to)
	}
}

func TestNamesCannotBreakTheBracketsOfASubject(t *testing.T) {
	if got := Subject("A]nn's turn", "1830: [scrip 0000-0000]\n", events.Hash{0xab}); got != `[A)nn's turn] 1830: (scrip 0000-0000)� [scrip ab00-0000]` {
		t.Errorf("got %q", got)
	}
}

func TestPictureIsShownInline(t *testing.T) {
	l := sampleLetter()
	l.Picture = &File{Name: "map.png", Type: "image/png", Data: []byte("\x89PNG\r\n")}
	text := written(t, l)
	_, parts := opened(t, text)
	if !bytes.Equal([]byte(parts["image/png"]), l.Picture.Data) || !strings.Contains(parts["text/html"], `src="cid:picture@scrip.invalid"`) ||
		!strings.Contains(text, ": <picture@scrip.invalid>") {
		t.Errorf("the picture is not linked:\n%s", text)
	}
}

func TestEachMailAnswersTheOneBefore(t *testing.T) {
	var lines []*events.Line
	var before Thread
	for turn := range 20 {
		by := []events.Player{"Ann", "Bob", "Cy"}[turn%3]
		for range 2 {
			line, err := events.NewLine(by, noon, &events.Done{})
			if err != nil {
				t.Fatal(err)
			}
			var prev *events.Line
			if len(lines) > 0 {
				prev = lines[len(lines)-1]
			}
			line.Chain(prev)
			lines = append(lines, line)
		}
		thread := ThreadOf(lines, by, noon)
		if thread.InReplyTo != before.ID || thread.ID == before.ID || len(thread.References) > recent+2 ||
			turn > 0 && (thread.References[0] != before.References[0] || !slices.Contains(thread.References, before.ID)) {
			t.Fatalf("mail %d is %+v, after %+v", turn, thread, before)
		}
		before = thread
	}
	if second, third := before.Again(), before.Again(); second.ID == before.ID || second.ID == third.ID || second.InReplyTo != before.ID {
		t.Errorf("%+v is followed by %+v and %+v", before, second, third)
	}
	if reminder := ThreadOf(lines, "Bob", noon.AddDate(0, 0, 7)); reminder.ID == before.ID || reminder.InReplyTo != before.ID {
		t.Errorf("the reminder is %+v, after %+v", reminder, before)
	}
}
