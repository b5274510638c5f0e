package projection

import (
	"io/fs"
	"slices"
	"testing"
	"time"

	"scrip/projection/internal/rail"
)

// BenchmarkTracedRuns searches for the best run wherever a company of a trace ran.
func BenchmarkTracedRuns(b *testing.B) {
	var positions []*rail.Game
	folder, names := findTraces(b)
	for _, name := range names {
		text, err := fs.ReadFile(folder, name)
		if err != nil {
			b.Fatal(err)
		}
		r, err := playTrace(text)
		if err != nil {
			b.Fatal(name, err)
		}
		positions = append(positions, r.beforeRuns...)
	}
	var took []time.Duration
	for b.Loop() {
		for _, g := range positions {
			start := time.Now()
			if run, _ := g.Read().BestRun(""); !run.Exact {
				b.Fatalf("a run of %s is not proven", run.Company)
			}
			took = append(took, time.Since(start))
		}
	}
	slices.Sort(took)
	b.ReportMetric(float64(len(positions)), "runs")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "ms-p99")
	b.ReportMetric(took[len(took)-1].Seconds()*1000, "ms-worst")
}
