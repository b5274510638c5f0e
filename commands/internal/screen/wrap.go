package screen

import (
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"github.com/olekukonko/tablewriter/pkg/twwidth"
)

// width is the columns that safe text takes, as tablewriter counts them.
func width(text string) int {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return twwidth.Width(text)
		}
	}
	return len(text)
}

// Wrap breaks text into lines of at most limit columns: at spaces, and inside
// a word only if the word alone is too wide.
func Wrap(text string, limit int) string {
	if width(text) <= limit {
		return text
	}
	var out strings.Builder
	used := 0
	put := func(gap, piece string) {
		switch w := width(piece); {
		case used == 0:
			used = w
		case used+len(gap)+w > limit:
			out.WriteByte('\n')
			used = w
		default:
			out.WriteString(gap)
			used += len(gap) + w
		}
		out.WriteString(piece)
	}
	for word := range strings.FieldsSeq(text) {
		if width(word) <= limit {
			put(" ", word)
			continue
		}
		gap := " "
		for letters := graphemes.FromString(word); letters.Next(); gap = "" {
			put(gap, letters.Value())
		}
	}
	return out.String()
}
