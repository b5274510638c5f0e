package track

import (
	"slices"
	"testing"
	"time"
)

// timings are how long each search of a benchmark took.
type timings []time.Duration

// prove times one search, and reports whether its answer is proven.
func (took *timings) prove(board table, r *Runner) bool {
	start := time.Now()
	_, exact := board.Best(r)
	*took = append(*took, time.Since(start))
	return exact
}

func (took timings) report(b *testing.B) {
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "ms-median")
	b.ReportMetric(took[len(took)*99/100-1].Seconds()*1000, "ms-p99")
	b.ReportMetric(took[len(took)-1].Seconds()*1000, "ms-worst")
}
