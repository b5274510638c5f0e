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
	variant, log := filepath.Join(folder, "long.toml"), filepath.Join(folder, "game-1.jsonl")
	if err := os.WriteFile(variant, []byte("title = \"1830\"\nbank = 40000\n"), 0o600); err != nil {
		b.Fatal(err)
	}
	scrip(b, "", "simulate", "1830", "--variant", variant, "--games=1", "--seed=1", "--save", folder)
	text, err := os.ReadFile(log)
	if err == nil {
		err = os.WriteFile(log, []byte(strings.Join(strings.SplitAfter(string(text), "\n")[:1000], "")), 0o600)
	}
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	size := 0
	for b.Loop() {
		size = len(scrip(b, "", "report", "-g", log, "-o", "-"))
	}
	b.ReportMetric(float64(size)/1000, "kB")
}
