package commands

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"testing"

	"scrip/commands/internal/verbs"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

func pageSize(t testing.TB, game *projection.Log) int {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.jsonl")
	if err := saves.WriteScratch(path, game); err != nil {
		t.Fatal(err)
	}
	var html bytes.Buffer
	if code := Run([]string{"report", "-g", path, "-o", "-"}, nil, &html, io.Discard); code != 0 {
		t.Fatalf("report: exit code %d", code)
	}
	return html.Len()
}

func BenchmarkReport(b *testing.B) {
	folder := b.TempDir()
	if code := Run([]string{"simulate", "1830", "--games=1", "--seed=1", "--save", folder}, nil, io.Discard, io.Discard); code != 0 {
		b.Fatalf("simulate: exit code %d", code)
	}
	rail, err := saves.Read(verbs.LogsIn(folder)[0])
	if err != nil {
		b.Fatal(err)
	}
	half, _ := rail.At(events.Seq(len(rail.Lines()) / 2))
	for _, game := range []*projection.Log{simulated(b, 100), simulated(b, 1000), half, rail} {
		lines := len(game.Lines())
		b.Run(fmt.Sprintf("%s/%d lines", game.Header().Title, lines), func(b *testing.B) {
			b.ReportAllocs()
			size := 0
			for b.Loop() {
				size = pageSize(b, game)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*lines), "µs/line")
			b.ReportMetric(float64(size)/1000, "kB")
		})
	}
}

func TestAPageGrowsNoFasterThanItsLog(t *testing.T) {
	short, long := simulated(t, 20), simulated(t, 80)
	perLine := func(game *projection.Log) int { return pageSize(t, game) / len(game.Lines()) }
	if early, late := perLine(short), perLine(long); late > early || late > 1000 {
		t.Errorf("a line takes %d bytes in a short game, and %d in a long one", early, late)
	}
}
