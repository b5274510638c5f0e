package turncode

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

var names = []events.Player{"Ann", "Bob", "Zoë 安", "Dee", "Eve"}

func must[T any](t testing.TB) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// table is a postal game of Stock Market whose players all have a job.
type table struct {
	*projection.Log
	t testing.TB
}

func submission(by events.Player, e events.Event, line int) projection.Submission {
	key := events.KeyFrom(ed25519.NewKeyFromSeed(bytes.Repeat([]byte(by), 32)[:32]))
	return projection.Submission{By: by, Event: e, Key: key, Time: time.Date(2030, 1, 31, 12, 0, 4567*line, 0, time.UTC)}
}

func newTable(t testing.TB, players int) table {
	header := must[*events.Header](t)(variants.Resolve(variants.Request{Players: names[:players]}))
	header.Postal, header.Nonce = true, "test"
	g := table{must[*projection.Log](t)(projection.New(header, submission("Ann", nil, 0))), t}
	for _, name := range header.Players {
		g.play(name, &events.Join{})
		g.play(name, &events.Job{Job: "policeman"})
	}
	return g
}

func (g table) play(by events.Player, e events.Event) {
	g.t.Helper()
	must[projection.Entry](g.t)(g.Play(submission(by, e, len(g.Lines()))))
}

// turn has the next player move until another is next, and names who moved.
func (g table) turn() events.Player {
	seat := g.Next()
	for g.Next() == seat {
		g.play(names[seat], g.Moves()[0].Event)
	}
	return names[seat]
}

func (g table) at(line int) *projection.Log {
	return must[*projection.Log](g.t)(g.At(events.Seq(line)))
}

func (g table) code(sender events.Player) string { return string(must[Code](g.t)(For(g.Log, sender))) }

func wantDamage(t *testing.T, err error, kinds ...events.Fault) {
	t.Helper()
	damage, ok := errors.AsType[*events.Damage](err)
	if !ok || !strings.Contains(fmt.Sprint(kinds), string(damage.Kind)) {
		t.Fatalf("got %v, want one of %v", err, kinds)
	}
}

func TestEachPlayerKeepsUpByTheLatestCodeAlone(t *testing.T) {
	g := newTable(t, len(names))
	copies := map[events.Player]*projection.Log{}
	for _, name := range names {
		copies[name] = g.at(len(g.Lines()))
	}
	for turn := range 24 {
		sender := g.turn()
		copies[sender] = g.at(len(g.Lines()))
		code := g.code(sender)
		// Until all have moved, a code holds the joins too.
		if turn >= len(names) && len(code) >= 2000 || !regexp.MustCompile(`^scrip1\.[\w.-]+$`).MatchString(code) {
			t.Fatalf("a turn has %d characters: %s", len(code), code)
		}
		turn := must[*Turn](t)(Find([]byte(code)))
		if got := must[*projection.Log](t)(turn.Onto(nil, copies[names[g.Next()]])); got.Fingerprint() != g.Fingerprint() || turn.From != sender {
			t.Fatalf("got %d lines from %s", len(got.Lines()), turn.From)
		}
	}
}

func TestAnInvitationHoldsTheWholeGame(t *testing.T) {
	invitation := table{newTable(t, 3).at(5), t}
	got := must[*projection.Log](t)(must[*Turn](t)(Find([]byte(invitation.code("Bob")))).Onto())
	if got.Fingerprint() != invitation.Fingerprint() {
		t.Errorf("got %d lines", len(got.Lines()))
	}
}

func TestACopyThatIsTooFarBehindIsToldWhomToAsk(t *testing.T) {
	g := newTable(t, 2)
	g.turn()
	g.turn()
	turn := must[*Turn](t)(Find([]byte(g.code(g.turn()))))
	for _, copy := range []*projection.Log{nil, g.at(5), newTable(t, 3).Log} {
		_, err := turn.Onto(copy)
		if wantDamage(t, err, events.Behind); !strings.Contains(err.Error(), "Ask Ann") {
			t.Error(err)
		}
	}
}

func wrap(text string, width int, between string) string {
	var pieces []string
	for ; len(text) > width; text = text[width:] {
		pieces = append(pieces, text[:width])
	}
	return strings.Join(append(pieces, text), between)
}

func TestACodeIsFoundAsMailProgramsLeaveIt(t *testing.T) {
	g := newTable(t, 3)
	old := g.code(g.turn())
	code := g.code(g.turn())
	link := Code(code).Link("https://club.example.org/scrip/")
	for name, text := range map[string]string{
		"in a sentence":          "Try scrip1.0 or " + code + ". Your move",
		"wrapped":                wrap(link, 72, "\r\n") + "\r\nSent from my phone",
		"wrapped in the prefix":  wrap(code, 3, "\n"),
		"quoted twice":           "> > " + wrap(link, 60, " \n> > "),
		"in angle brackets":      "<" + wrap(link, 70, "\n") + ">",
		"with soft breaks":       wrap(link, 75, "=\n"),
		"with invisible breaks":  wrap(link, 40, "\u200b\u00ad\u00a0"),
		"as a shortened link":    `<a href="` + link + `">` + link[:60] + `…</a>`,
		"in broken HTML text":    "<p>&gt; " + wrap(link, 50, "<wbr></span><br/>\n&gt;&nbsp;<span class=\"x\">") + "</p>",
		"below an older one":     old + "\n\n" + code,
		"above an older cut one": code + "\n> " + old[:100],
	} {
		if turn, err := Find([]byte(text)); err != nil || turn == nil || int(turn.Last) != len(g.Lines()) {
			t.Errorf("%s: got %+v, %v", name, turn, err)
		}
	}
	if turn, _ := Find([]byte("Tap " + link)); turn.Page != "https://club.example.org/scrip/" {
		t.Errorf("got the page %q", turn.Page)
	}
	if turn, err := Find([]byte("Codes start with scrip1. and so on")); turn != nil || err != nil {
		t.Errorf("got %+v, %v", turn, err)
	}
	_, err := Find([]byte(code[:200] + "\n> " + old))
	wantDamage(t, err, events.Torn, events.Edited)
}

func TestACodeThatIsCutOrChangedAnywhereIsRefused(t *testing.T) {
	g := newTable(t, 2)
	code := g.code(g.turn())
	for i := len("scrip1.") + 1; i < len(code); i++ {
		other := map[bool]string{true: "2", false: "1"}[code[i] == '1']
		for _, text := range []string{code[:i], code[:i] + other + code[i+1:], code[:i] + code[i+1:]} {
			_, err := Find([]byte(text))
			wantDamage(t, err, events.Torn, events.Edited, events.Oversized)
		}
	}
	_, err := Find([]byte("scrip2" + code[6:]))
	wantDamage(t, err, events.Newer)
}

func TestALineChangedUnderANewChecksumIsForged(t *testing.T) {
	g := newTable(t, 2)
	g.turn()
	last := len(g.Lines())
	changed := *g.Lines()[last-1]
	changed.Time = changed.Time.Add(time.Second)
	code := must[Code](t)(pack(head{Game: g.ID(), After: 1, Hash: g.ID()}, append(g.at(last - 1).Lines()[1:], &changed)))
	_, err := must[*Turn](t)(Find([]byte(code))).Onto(g.Log)
	wantDamage(t, err, events.Forged)
}

func TestUnpackingHasALimit(t *testing.T) {
	_, err := Find([]byte(seal(1, squeeze(make([]byte, maxUnpacked+1)))))
	wantDamage(t, err, events.Oversized)
}

func TestAPageIsServedSecurelyOrFromThisMachine(t *testing.T) {
	for address, fit := range map[string]bool{
		"https://club.example.org/scrip/": true, "http://localhost:8000": true, "http://127.0.0.1:8000/": true, "http://[::1]/": true,
		"http://club.example.org/": false, "http://localhost.example.org/": false, "javascript:alert(1)": false, "club.example.org": false,
		"https://a@example.org/": false, "https://example.org/\"><b>": false, "https://example.org/a b": false, "": false,
	} {
		if IsPage(address) != fit {
			t.Errorf("%q: want %v", address, fit)
		}
	}
}

// FuzzFind gives the parser any text, both as it is and packed under a right
// checksum. Whatever it accepts must be a log whose every signature holds.
func FuzzFind(f *testing.F) {
	g := newTable(f, 2)
	g.turn()
	for _, code := range []string{g.code("Ann"), table{g.at(3), f}.code("Ann")} {
		turn := must[*Turn](f)(Find([]byte(code)))
		f.Add([]byte("> "+wrap(code, 70, "<br>\n> ")), uint8(turn.Last))
		f.Add(fmt.Appendf(nil, "{\"game\":\"%s\",\"after\":%d,\"hash\":\"%s\"}\n%s", turn.Game, turn.after, turn.hash, turn.lines), uint8(turn.Last))
	}
	f.Fuzz(func(t *testing.T, text []byte, last uint8) {
		for _, text := range [][]byte{text, []byte(seal(events.Seq(last), text)), []byte(seal(events.Seq(last), squeeze(text)))} {
			turn, err := Find(text)
			var log *projection.Log
			if turn != nil {
				log, err = turn.Onto(g.Log)
			}
			if err != nil && !errors.Is(err, events.ErrBadLog) {
				t.Fatalf("the error is no damage: %v", err)
			}
			if log != nil {
				must[*projection.Log](t)(projection.Fold(log.Lines()))
			}
		}
	})
}
