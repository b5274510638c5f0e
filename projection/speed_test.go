package projection

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
)

var railLogs = flag.String("logs", "../saves/testdata/format1/18*.jsonl", "the rail games that the benchmarks replay")

// benchLogs folds the games that -logs names.
func benchLogs(b *testing.B) (logs []*Log) {
	paths, _ := filepath.Glob(*railLogs)
	if len(paths) == 0 {
		b.Fatalf("no log matches %s", *railLogs)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		var lines []*events.Line
		for row := range bytes.Lines(text) {
			line, err := events.Decode(row)
			if err != nil {
				b.Fatal(path, err)
			}
			lines = append(lines, line)
		}
		log, err := Fold(lines)
		if err != nil {
			b.Fatal(path, err)
		}
		logs = append(logs, log)
	}
	return logs
}

// BenchmarkRailApply applies every move of whole games, with every rule checked.
func BenchmarkRailApply(b *testing.B) {
	logs := benchLogs(b)
	acts := make([][]game.Act, len(logs))
	for i, log := range logs {
		for entry := range log.Walk() {
			for _, act := range entry.Acts {
				acts[i] = append(acts[i], game.Act{By: log.seatOf(act.By), At: entry.Line.Time, Event: act.Event})
			}
		}
	}
	b.ReportAllocs()
	moves := 0
	for b.Loop() {
		for i, log := range logs {
			g := log.checkpoints[0].game.Clone()
			for _, act := range acts[i] {
				if err := g.Apply(act); err != nil {
					b.Fatal(err)
				}
			}
			moves += len(acts[i])
		}
	}
	b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
}

// BenchmarkBestRuns searches for the best run wherever a company ran.
func BenchmarkBestRuns(b *testing.B) {
	logs := benchLogs(b)
	var took []time.Duration
	for b.Loop() {
		for _, log := range logs {
			start := time.Now()
			for run := range log.Runs() {
				if !run.Exact {
					b.Fatalf("the run of line %d is not proven", run.Seq)
				}
				took, start = append(took, time.Since(start)), time.Now()
			}
		}
	}
	slices.Sort(took)
	b.ReportMetric(float64(len(took)/b.N), "runs")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "ms-p99")
	b.ReportMetric(took[len(took)-1].Seconds()*1000, "ms-worst")
}

// BenchmarkRailGames plays whole games of four sensible bots on one core.
func BenchmarkRailGames(b *testing.B) {
	for _, title := range []events.Title{"1830", "1854"} {
		b.Run(string(title), func(b *testing.B) {
			h := botHeader(b, title, 4)
			b.ReportAllocs()
			simulated(b, Simulation{Header: h, Games: b.N, Seed: 1, Jobs: 1})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
