package screen

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
)

func shown(t *testing.T, write func(*Screen)) string {
	t.Helper()
	var out strings.Builder
	s := New(&out)
	write(s)
	if err := s.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

const manyRows = 256

func TestUnsafeCharactersAreSpelledOut(t *testing.T) {
	const text = "a\x1b[2J\u202e\u009b\r太\xff\n"
	got := shown(t, func(s *Screen) {
		for i := range len(text) {
			_, _ = s.Write([]byte{text[i]})
		}
	})
	if want := `a\u001b[2J\u202e\u009b\u000d太` + "\ufffd\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJSONKeepsItsMeaning(t *testing.T) {
	const text = "a\x1b\u202e\u009b\n"
	got := shown(t, func(s *Screen) { _ = s.JSONLine(text) })
	var back string
	if err := json.Unmarshal([]byte(got), &back); err != nil || back != text || strings.ContainsAny(got, "\x1b\u202e\u009b") {
		t.Errorf("%q reads back as %q, %v", got, back, err)
	}
}

func TestTableAlignsWideScripts(t *testing.T) {
	table := NewTable(Left("Player"), Left("Empty"), Right("Cash"))
	table.Row("山田太郎", "", "$5")
	table.Row("Zoe\u0308", "", "$1,200")
	table.Row("Зоя 👍🏽", "", "$70")
	want := "Player      Cash\n--------  ------\n山田太郎      $5\nZoe\u0308       $1,200\nЗоя 👍🏽       $70\n"
	if got := shown(t, func(s *Screen) { s.Table(table) }); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTableFitsAndLosesNothing(t *testing.T) {
	table := NewTable(Left("A"), Right("B"), Left("C"))
	for range manyRows + 1 {
		table.Row(strings.Repeat("語", 70), "$1,000,000", strings.Repeat("word ", 30))
	}
	got := shown(t, func(s *Screen) { s.Table(table) })
	for line := range strings.SplitSeq(got, "\n") {
		if width(line) > Width {
			t.Fatalf("too wide: %q", line)
		}
	}
	for piece, each := range map[string]int{"語": 70, "$1,000,000": 1, "word": 30} {
		if n := strings.Count(got, piece); n != each*(manyRows+1) {
			t.Errorf("%q stands %d times, want %d", piece, n, each*(manyRows+1))
		}
	}
}

func BenchmarkTable(b *testing.B) {
	for b.Loop() {
		table := NewTable(Left("Player"), Right("Cash"), Right("Worth"), Left("Where"), Left("Shares"))
		for range 20 {
			table.Row("Ann", "$1,200", "$3,400", "square 12", "3 Alcoa")
		}
		New(&strings.Builder{}).Table(table)
	}
}

func TestSparkline(t *testing.T) {
	values := []*int64{nil, new(int64(-10)), new(int64(0)), nil, new(int64(34)), new(int64(60))}
	if got, want := Sparkline(values, -10, 60), " ▁▂ ▅█"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := Sparkline(values[2:3], 0, 0); got != "▁" {
		t.Errorf("a figure that never moved is %q", got)
	}
}

func TestALongTableLooksLikeAShortOne(t *testing.T) {
	drawn := func(times int) string {
		table := NewTable(Right("Line"), Left("Empty"), Left("Who"), Right("Amount paid"), Left("What"))
		for range times {
			table.Row("1", "", "太郎 Zoë", "$1,000", strings.Repeat("many\twords 言葉 ", 9))
			table.Row("22", "", " Ann")
		}
		return shown(t, func(s *Screen) { s.Table(table) })
	}
	short, long := drawn(2), drawn(manyRows)
	if rows := strings.TrimPrefix(short, drawn(1)); long != short+strings.Repeat(rows, manyRows-2) {
		t.Errorf("short:\n%s\nlong:\n%.1000s", short, long)
	}
}
