package screen

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// A browser has no terminal: the page records tables, and lays them out itself. So its
// WebAssembly does without tablewriter, which would be a tenth of it.

func width(text string) int { return utf8.RuneCountInString(text) }

func (s *Screen) render(_ []*fitted, _ int, rows iter.Seq[[]string]) {
	for row := range rows {
		_, _ = s.out.WriteString(strings.Join(row, "\t") + "\n")
	}
}
