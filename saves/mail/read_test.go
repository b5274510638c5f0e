package mail

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"mime/quotedprintable"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"scrip/events"
)

// attached is a mail with one attachment. Its boundary differs at each depth.
func attached(header, body string) string {
	boundary := fmt.Sprint("b", len(body))
	return fmt.Sprintf("Subject: Fwd\r\nContent-Type: multipart/mixed; boundary=%[1]s\r\n\r\n--%[1]s\r\n"+
		"Content-Type: text/plain; charset=koi8-r\r\n\r\nYour turn \xf0\r\n--%[1]s\r\n%s\r\n\r\n%s\r\n--%[1]s--\r\n", boundary, header, body)
}

func inBase64(header, body string) string {
	return attached(header+"\r\nContent-Transfer-Encoding: BASE64", base64.StdEncoding.EncodeToString([]byte(body)))
}

const plist = "<?xml version=\"1.0\"?>\n<plist version=\"1.0\"><dict/></plist>\n"

func savedForms(t testing.TB) map[string]string {
	t.Helper()
	own := written(t, sampleLetter())
	unix := strings.ReplaceAll(own, "\r\n", "\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(own)
	var quoted strings.Builder
	w := quotedprintable.NewWriter(&quoted)
	w.Binary = true
	_, lost := io.WriteString(w, sampleLog)
	if err := errors.Join(err, lost, w.Close()); err != nil {
		t.Fatal(err)
	}
	return map[string]string{
		"the log itself":    sampleLog,
		"as written":        own,
		"LF":                unix,
		"mixed line ends":   strings.NewReplacer("--\r\n", "--\n", "0\r\n", "0\n", "\r\n\r\n--", "\n\n--").Replace(own),
		"CR":                strings.ReplaceAll(own, "\r\n", "\r"),
		"damaged text":      strings.Replace(own, "Next: Bob", "Next: \x00", 1),
		"BOM":               "\ufeff" + own,
		"UTF-16":            wide,
		"blank lines first": "\r\n\r\n" + own,
		"mbox":              "From zoe@example.org Tue Jan  1 12:00:00 2030\n" + unix + "\n",
		"emlx":              fmt.Sprintf("%-10d\n%s%s", len(unix), unix, plist),
		"emlx of one part":  "99\nContent-Transfer-Encoding: base64\nContent-Type: application/json\n\n" + base64.StdEncoding.EncodeToString([]byte(sampleLog)) + "\n" + plist,
		"forwarded":         attached("Content-Type: message/rfc822", own),
		"forwarded twice":   attached("Content-Type: message/rfc822", attached("Content-Type: Message/RFC822", own)),
		"turn.eml attached": inBase64("Content-Type: application/octet-stream; name=TURN.EML", own),
		"renamed":           inBase64("Content-Disposition: attachment; filename=ATT00001.bin", sampleLog),
		"8bit":              attached("Content-Type: application/json", sampleLog),
		"quoted-printable": attached("Content-Type: text/plain; charset=windows-1252; name=game.txt\r\n"+
			"Content-Transfer-Encoding: quoted-printable", quoted.String()),
	}
}

func TestLogIsFoundHoweverTheMailWasSaved(t *testing.T) {
	for name, text := range savedForms(t) {
		if logs, err := Logs(strings.NewReader(text)); err != nil || len(logs) != 1 || string(logs[0]) != sampleLog {
			t.Errorf("%s: got %.80q, %v", name, logs, err)
		}
	}
}

func TestMailboxGivesTheLogOfEachMail(t *testing.T) {
	if logs, err := Logs(strings.NewReader(strings.Repeat(savedForms(t)["mbox"], 3))); err != nil || len(logs) != 3 {
		t.Errorf("got %d logs, %v", len(logs), err)
	}
}

func TestATornMailSpoilsNoOtherInItsMailbox(t *testing.T) {
	whole := savedForms(t)["mbox"]
	all, err := Read(strings.NewReader(whole + whole[:len(whole)-300] + "\n\n" + whole))
	if err != nil || len(all) != 3 || len(all[0].Logs) != 1 || len(all[1].Logs) != 0 || !errors.Is(all[1].Err, events.ErrBadLog) || len(all[2].Logs) != 1 {
		t.Errorf("got %.40q, %v", all, err)
	}
}

func TestTextsComeDecoded(t *testing.T) {
	for text, want := range map[string]string{
		"Subject: x\nContent-Transfer-Encoding: quoted-printable\n\nscrip1.=\nabc": "scrip1.abc",
		"scrip1.abc": "scrip1.abc",
	} {
		if all, err := Read(strings.NewReader(text)); err != nil || len(all[0].Texts) == 0 || string(all[0].Texts[0]) != want {
			t.Errorf("%q gives %q, %v", text, all, err)
		}
	}
}

func TestBadMailIsRefusedWithItsCause(t *testing.T) {
	own := written(t, sampleLetter())
	deep := own
	for range maxDepth {
		deep = attached("Content-Type: message/rfc822", deep)
	}
	for name, bad := range map[string]struct {
		text string
		want events.Fault
	}{
		"no attachment":  {"Subject: your turn\r\n\r\nI forgot the file.\r\n", events.Missing},
		"partial emlx":   {"99\n" + attached("Content-Disposition: attachment; filename=g.jsonl\nX-Apple-Content-Length: 900", ""), events.Missing},
		"Outlook .msg":   {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00", events.Malformed},
		"bad base64":     {attached("Content-Type: application/json\r\nContent-Transfer-Encoding: base64", "e30=!!!!"), events.Malformed},
		"too deep":       {deep, events.Oversized},
		"endless header": {attached(strings.Repeat("X: y\n", 20_000), "x"), events.Oversized},
		"too many":       {"Content-Type: multipart/mixed; boundary=b\n\n" + strings.Repeat("--b\n\nx\n", maxParts) + "--b--\n", events.Oversized},
	} {
		_, err := Logs(strings.NewReader(bad.text))
		if damage, ok := errors.AsType[*events.Damage](err); !ok || damage.Kind != bad.want {
			t.Errorf("%s: got %v, want %s", name, err, bad.want)
		}
	}
}

// A log cut at the end of a line would pass for an older copy.
func TestMailCutOffAnywhereNeverGivesPartOfALog(t *testing.T) {
	own := written(t, sampleLetter())
	for end := 1; end < len(own); end++ {
		logs, err := Logs(strings.NewReader(own[:end]))
		if err == nil && string(logs[0]) != sampleLog || err != nil && !errors.Is(err, events.ErrBadLog) {
			t.Fatalf("cut after %d of %d bytes: got %q, %v", end, len(own), logs, err)
		}
	}
	if _, err := Logs(strings.NewReader(own[:len(own)-300])); !strings.Contains(err.Error(), "cut off") {
		t.Errorf("got %v", err)
	}
}

func FuzzLogs(f *testing.F) {
	for _, text := range savedForms(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		logs, err := Logs(strings.NewReader(text))
		if (err == nil) == (len(logs) == 0) || err != nil && !errors.Is(err, events.ErrBadLog) {
			t.Fatalf("got %d logs, and %v", len(logs), err)
		}
		// Whatever a log holds, a letter must carry it unchanged.
		letter := sampleLetter()
		letter.Log = []byte(text)
		if logs, err := Logs(strings.NewReader(written(t, letter))); err != nil || string(logs[len(logs)-1]) != text {
			t.Fatalf("came back as %q, %v", logs, err)
		}
	})
}
