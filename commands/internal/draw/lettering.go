package draw

import (
	"strings"
	"unicode"
)

// These are the widths of the Go fonts' characters from the space to the tilde, in
// thousandths of the size. A PNG is lettered in those fonts, and Helvetica and Arial are
// close to them, so text is measured without any font at hand.
var (
	regularWidths = [...]float64{
		278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 584, 584, 316, 584, 316, 278,
		556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 306, 306, 584, 584, 584, 556,
		1015, 667, 667, 722, 722, 667, 611, 778, 722, 399, 496, 667, 556, 833, 722, 778,
		667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
		333, 556, 556, 500, 556, 556, 278, 556, 556, 247, 253, 500, 268, 833, 556, 556,
		556, 556, 333, 500, 283, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
	}
	boldWidths = [...]float64{
		278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 558, 584, 278, 584, 278, 278,
		556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611,
		975, 722, 722, 722, 722, 667, 611, 778, 722, 453, 556, 722, 611, 833, 722, 778,
		667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556,
		333, 556, 611, 556, 611, 556, 333, 611, 611, 289, 288, 556, 298, 889, 611, 611,
		611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
	}
)

// inFonts reports whether the Go fonts cover the alphabet of a letter.
func inFonts(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) }

// advance is the width of a character, as a part of the text's size. Past ASCII it is an estimate.
func (t text) advance(r rune) float64 {
	switch {
	case r >= ' ' && r <= '~' && t.bold:
		return boldWidths[r-' '] / 1000
	case r >= ' ' && r <= '~':
		return regularWidths[r-' '] / 1000
	case unicode.Is(unicode.Mn, r):
		return 0
	case inFonts(r) && unicode.IsUpper(r):
		return 0.75
	case inFonts(r), unicode.In(r, unicode.Sc, unicode.Sm):
		return 0.6
	}
	return 1
}

func (t text) width() (width float64) {
	for _, r := range t.words {
		width += t.advance(r)
	}
	return width * t.size
}

// within makes a text fit a width: smaller by up to two fifths, and then cut short.
func (t text) within(width float64) text {
	natural := t.width()
	// The widest of the usual fonts takes a third more room than the measure.
	t.tight = natural > 0.75*width
	if natural <= width {
		return t
	}
	if scale := width / natural; scale >= 0.6 {
		t.size *= scale
		return t
	}
	t.size *= 0.6
	room := width/t.size - t.advance('…')
	for i, r := range t.words {
		if room -= t.advance(r); room < 0 {
			t.words = t.words[:i] + "…"
			break
		}
	}
	return t
}

// wrapped is a text on one line or, if that is too wide, on the two most even ones.
// They are centred on its height.
func (t text) wrapped(width float64) []text {
	if t.width() <= width || !strings.ContainsAny(t.words, " /") {
		return []text{t.within(width)}
	}
	upper, lower, narrowest := t, t, t.width()
	for i, r := range t.words {
		if r != ' ' && r != '/' {
			continue
		}
		a, b := t, t
		a.words, b.words = strings.TrimSuffix(t.words[:i+1], " "), t.words[i+1:]
		if wider := max(a.width(), b.width()); wider < narrowest {
			upper, lower, narrowest = a, b, wider
		}
	}
	upper.at.y, lower.at.y = t.at.y-0.53*t.size, t.at.y+0.53*t.size
	return []text{upper.within(width), lower.within(width)}
}
