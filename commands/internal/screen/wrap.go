package screen

import (
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// Wrap breaks text into lines of at most limit columns: at spaces, and inside
// a word only if the word alone is too wide. A double space that is not at a break stays.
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
	rest := text
	for word := range strings.FieldsSeq(text) {
		var gap string
		if gap, rest, _ = strings.Cut(rest, word); gap != "  " {
			gap = " "
		}
		if width(word) <= limit {
			put(gap, word)
			continue
		}
		for letters := graphemes.FromString(word); letters.Next(); gap = "" {
			put(gap, letters.Value())
		}
	}
	return out.String()
}
