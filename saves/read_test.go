package saves

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"scrip/events"
)

func utf16(t testing.TB, text []byte, order unicode.Endianness) []byte {
	t.Helper()
	wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes(text)
	must(t, err)
	return wide
}

func TestALogReadsTheSameHoweverItWasSaved(t *testing.T) {
	text := Encode(seededGame(t, 12, 10).Lines())
	crlf := bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	for name, content := range map[string][]byte{
		"CRLF":          crlf,
		"CR":            bytes.ReplaceAll(text, []byte("\n"), []byte("\r")),
		"BOM":           append([]byte("\uFEFF"), text...),
		"UTF-16":        utf16(t, crlf, unicode.LittleEndian),
		"UTF-16BE":      utf16(t, text, unicode.BigEndian),
		"blank lines":   append([]byte("\n"), bytes.ReplaceAll(text, []byte("\n"), []byte(" \n\t\n\n"))...),
		"no last break": bytes.TrimSpace(text),
	} {
		path := saved(t, content)
		_, err := Home("").Update(path, noon, addNote("hello"))
		if err != nil || !bytes.HasPrefix(contentOf(t, path), text) {
			t.Errorf("%s: %v\n%s", name, err, contentOf(t, path))
		}
	}
}

func TestDamageIsNamedByLine(t *testing.T) {
	whole := slices.Collect(strings.Lines(string(Encode(seededGame(t, 10, 0).Lines()))))
	with := func(parts ...[]string) string { return strings.Join(slices.Concat(parts...), "") }
	for _, c := range []struct {
		text string
		kind events.Fault
		line events.Seq
	}{
		{with(whole[:2], []string{strings.Replace(whole[2], "policeman", "doctor", 1)}, whole[3:]), events.Edited, 3},
		{with(whole[:5], whole[6:]), events.Dropped, 6},
		{with(whole[1:]), events.Dropped, 1},
		{with(whole[:6], whole[5:]), events.Doubled, 6},
		{with(whole, whole), events.Doubled, 1},
		{with(whole[:5], whole[6:7], whole[5:6], whole[7:]), events.Swapped, 6},
		{with(whole[:5], []string{whole[5][:70], "\n", whole[5][70:]}, whole[6:]), events.Malformed, 6},
		{with(whole[:3], whole[4:8], []string{"{}\n"}), events.Dropped, 4},
		{with(whole, []string{"\x00\x00\x00"}), events.Torn, 11},
		{with(whole, []string{strings.Repeat("[", 2*events.MaxLineBytes)}), events.Oversized, 11},
		{strings.Replace(with(whole), `"format":1`, `"format":2`, 1), events.Newer, 1},
		{"\n", events.Missing, 0},
	} {
		_, err := Parse(strings.NewReader(c.text))
		wantDamage(t, err, c.kind, c.line)
	}
}

func TestAGitConflictIsNamedAsThat(t *testing.T) {
	text := append(Encode(seededGame(t, 3, 0).Lines()), "<<<<<<< HEAD\n"...)
	_, err := Parse(bytes.NewReader(text))
	if wantDamage(t, err, events.Malformed, 4); !strings.Contains(err.Error(), "git") {
		t.Errorf("got %v", err)
	}
}

func TestALineThatWasRehashedIsStillHeldToTheRules(t *testing.T) {
	lines := seededGame(t, 5, 0).Lines()
	for kind, change := range map[events.Fault]func(*events.Line){
		events.Disputed: func(l *events.Line) { l.Books = "00000000" },
		events.Illegal:  func(l *events.Line) { l.By = "Bob" },
	} {
		last := *lines[4]
		change(&last)
		last.Chain(lines[3])
		_, err := Parse(bytes.NewReader(Encode(append(lines[:4:4], &last))))
		wantDamage(t, err, kind, 5)
	}
}

func TestAMissingOrHugeFileIsRefused(t *testing.T) {
	_, err := Read(filepath.Join(t.TempDir(), "none.jsonl"))
	wantDamage(t, err, events.Missing, 0)
	path := saved(t, nil)
	must(t, os.Truncate(path, maxLogBytes+1))
	_, err = Read(path)
	wantDamage(t, err, events.Oversized, 0)
}

func TestEveryCutInMidLineIsReportedAsTorn(t *testing.T) {
	lines := seededGame(t, 4, 0).Lines()
	whole, rest := Encode(lines), Encode(lines[:3])
	for _, encode := range []func([]byte) []byte{
		bytes.Clone,
		func(text []byte) []byte { return utf16(t, text, unicode.LittleEndian) },
	} {
		text := encode(whole)
		for cut := len(encode(rest)) + 1; cut < len(encode(bytes.TrimSpace(whole))); cut++ {
			_, err := parseLines(bytes.NewReader(text[:cut]))
			wantDamage(t, err, events.Torn, 4)
		}
	}
}

func TestRepairRemovesOnlyATornTailAndKeepsACopy(t *testing.T) {
	lines := seededGame(t, 8, 0).Lines()
	whole := Encode(lines)
	path := saved(t, whole)
	if done, err := Repair(path); err != nil || done != (Repaired{Lines: 8}) {
		t.Errorf("a whole log: %+v, %v", done, err)
	}
	for _, spare := range []string{".torn", ".torn2"} {
		torn := whole[:len(whole)-20-len(spare)]
		must(t, os.WriteFile(path, torn, 0o644))
		done, err := Repair(path)
		if err != nil || done.Removed != 8 || !bytes.Equal(contentOf(t, path), Encode(lines[:7])) || !bytes.Equal(contentOf(t, path+spare), torn) {
			t.Errorf("got %+v, %v", done, err)
		}
	}
	edited := bytes.Replace(whole[:len(whole)-20], []byte("policeman"), []byte("doctor"), 1)
	path = saved(t, edited)
	_, err := Repair(path)
	if wantDamage(t, err, events.Edited, 2); !bytes.Equal(contentOf(t, path), edited) {
		t.Error("an edited log was changed")
	}
}

func TestAFileThatIsNoLogIsCalledThat(t *testing.T) {
	_, err := Parse(strings.NewReader("Date: Tue, 1 Jan 2030\r\nSubject: your turn\r\n"))
	if wantDamage(t, err, events.Malformed, 1); !strings.Contains(err.Error(), "scrip receive") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	text := Encode(seededGame(f, 14, 10).Lines())
	f.Add(text)
	f.Add(utf16(f, text, unicode.LittleEndian))
	f.Add(Encode(newClub(f).log.Lines()))
	f.Fuzz(func(t *testing.T, text []byte) {
		log, err := Parse(bytes.NewReader(text))
		if err != nil {
			if !errors.Is(err, events.ErrBadLog) || strings.ContainsAny(err.Error(), "\x1b\r\n") {
				t.Fatalf("%q is not a plain report of damage", err)
			}
			return
		}
		again, err := Parse(bytes.NewReader(Encode(log.Lines())))
		if err != nil || again.Fingerprint() != log.Fingerprint() {
			t.Fatalf("it does not read back: %v", err)
		}
	})
}

// BenchmarkRead opens logs of which a tenth is undone. B/op counts garbage too,
// so it bounds the memory needed.
func BenchmarkRead(b *testing.B) {
	for _, lines := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			path := saved(b, Encode(seededGame(b, lines, 10).Lines()))
			b.ReportAllocs()
			for b.Loop() {
				_, err := Read(path)
				must(b, err)
			}
		})
	}
}

// BenchmarkReadPostal opens a log of 1,000 signed lines, on a machine to which it is
// new and on one that has accepted it.
func BenchmarkReadPostal(b *testing.B) {
	c := newClub(b)
	for len(c.log.Lines()) < 1000 {
		by, move := trio[c.log.Next()], cautiousMove(c.log)
		c.play(c.log, by, move)
	}
	must(b, os.WriteFile(c.path, Encode(c.log.Lines()), 0o644))
	_, err := c.home.Open(c.path, noon)
	must(b, err)
	for name, home := range map[string]Home{"new": "", "accepted": c.home} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := home.Open(c.path, noon)
				must(b, err)
			}
		})
	}
}
