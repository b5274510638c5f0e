package report_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkThousandLines times the whole command on a game of 1830, which a larger bank makes long enough.
func BenchmarkThousandLines(b *testing.B) {
	folder := b.TempDir()
	variant, log := filepath.Join(folder, "long.toml"), filepath.Join(folder, "game.jsonl")
	if err := os.WriteFile(variant, []byte("title = \"1830\"\nbank = 40000\n"), 0o600); err != nil {
		b.Fatal(err)
	}
	scrip(b, "", "simulate", "1830", "--variant", variant, "--games=9", "--seed=1", "--save", filepath.Join(folder, "bots"))
	if err := os.WriteFile(log, firstLines(b, filepath.Join(folder, "bots"), 1000), 0o600); err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	size := 0
	for b.Loop() {
		size = len(scrip(b, "", "report", "-g", log, "-o", "-"))
	}
	b.ReportMetric(float64(size)/1000, "kB")
}

// firstLines cuts the first log in a folder that is long enough. A bankruptcy may end a game early.
func firstLines(b *testing.B, folder string, n int) []byte {
	b.Helper()
	logs, _ := filepath.Glob(filepath.Join(folder, "*.jsonl")) // The pattern is sound.
	for _, log := range logs {
		text, err := os.ReadFile(log)
		if err != nil {
			b.Fatal(err)
		}
		if lines := strings.SplitAfter(string(text), "\n"); len(lines) > n {
			return []byte(strings.Join(lines[:n], ""))
		}
	}
	b.Fatalf("no game has %d lines", n)
	return nil
}
