package draw

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// typeface is one of the Go fonts. A PNG is lettered in them. Their widths are
// close to those of Helvetica and Arial, so they also measure the text of an SVG.
type typeface struct {
	*sfnt.Font
	latin [256]float64
}

// em is the size at which glyphs are read.
const em fixed.Int26_6 = 2048

var (
	regularFace = sync.OnceValue(func() *typeface { return loadFace(goregular.TTF) })
	boldFace    = sync.OnceValue(func() *typeface { return loadFace(gobold.TTF) })
)

func loadFace(ttf []byte) *typeface {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // The fonts are compiled in.
	}
	f := &typeface{Font: parsed}
	for r := range f.latin {
		f.latin[r] = f.measure(rune(r))
	}
	return f
}

// glyph is 0 for a letter that the font lacks.
func (f *typeface) glyph(r rune) sfnt.GlyphIndex {
	index, _ := f.GlyphIndex(nil, r)
	return index
}

// measure gives a whole em to a letter that the font lacks: most such are wide.
func (f *typeface) measure(r rune) float64 {
	index := f.glyph(r)
	if index == 0 {
		return 1
	}
	advance, _ := f.GlyphAdvance(nil, index, em, font.HintingNone)
	return float64(advance) / float64(em)
}

func (f *typeface) advance(r rune) float64 {
	if int(r) < len(f.latin) {
		return f.latin[r]
	}
	return f.measure(r)
}

func (t text) face() *typeface {
	if t.bold {
		return boldFace()
	}
	return regularFace()
}

func (t text) width() (width float64) {
	face := t.face()
	for _, r := range t.words {
		width += face.advance(r)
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
	face := t.face()
	room := width/t.size - face.advance('…')
	for i, r := range t.words {
		if room -= face.advance(r); room < 0 {
			t.words = t.words[:i] + "…"
			break
		}
	}
	return t
}

// wrapped is a text on one line or, if that is too wide, on the two most even ones.
// They are centred on its height.
func (t text) wrapped(width float64) []text {
	if t.width() <= width || !strings.Contains(t.words, " ") {
		return []text{t.within(width)}
	}
	upper, lower, narrowest := t, t, t.width()
	for i, r := range t.words {
		if r != ' ' {
			continue
		}
		a, b := t, t
		a.words, b.words = t.words[:i], t.words[i+1:]
		if wider := max(a.width(), b.width()); wider < narrowest {
			upper, lower, narrowest = a, b, wider
		}
	}
	upper.at.y, lower.at.y = t.at.y-0.53*t.size, t.at.y+0.53*t.size
	return []text{upper.within(width), lower.within(width)}
}
