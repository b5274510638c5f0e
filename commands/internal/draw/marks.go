package draw

import (
	"strconv"
	"strings"
)

// colour is "#rrggbb", or empty for no paint.
type colour string

const (
	paper colour = "#f6f3ec"
	white colour = "#ffffff"
	ink   colour = "#1f2328"
	faint colour = "#5c6168"
	rule  colour = "#a8a396"
	alarm colour = "#b3261e"
)

func (c colour) rgb() (r, g, b uint8) {
	n, _ := strconv.ParseUint(strings.TrimPrefix(string(c), "#"), 16, 24)
	return uint8(n >> 16), uint8(n >> 8), uint8(n)
}

// lettering is the colour that can be read on c.
func (c colour) lettering() colour {
	if r, g, b := c.rgb(); 299*int(r)+587*int(g)+114*int(b) < 135_000 {
		return white
	}
	return ink
}

// pen says how a shape is filled and edged.
type pen struct {
	fill, stroke colour
	width        float64
	// dash is the length of a dash and of a gap. Zero is a solid line.
	dash [2]float64
	// round lines end in a half disc.
	round bool
}

type outline struct {
	path path
	pen
}

// sheet is the paper that all else lies on.
type sheet struct{ outline }

func newSheet(width, height float64) sheet {
	return sheet{outline{box{max: point{width, height}}.path(), pen{fill: paper}}}
}

type disc struct {
	centre point
	radius float64
	pen
}

// alignment is the part of a text that lies at its point, from 0 for its middle.
type alignment float64

const (
	left  alignment = -0.5
	right alignment = 0.5
)

// text is one line, with its capitals centred on the height of at.
type text struct {
	at    point
	words string
	size  float64
	bold  bool
	align alignment
	// fill is ink if empty. A halo keeps the letters clear of what lies under them.
	fill, halo colour
	// tight text nearly fills its room, and must not come out any wider.
	tight bool
}

const haloWidth = 3

func (t text) baseline() float64 { return t.at.y + 0.36*t.size }

func (o outline) moved(by point) mark { return outline{o.path.moved(by), o.pen} }

func (d disc) moved(by point) mark { return disc{d.centre.plus(by), d.radius, d.pen} }

func (t text) moved(by point) mark {
	t.at = t.at.plus(by)
	return t
}

// moved shifts marks that were drawn around (0, 0).
func moved[M mark](marks []M, by point) []mark {
	shifted := make([]mark, len(marks))
	for i, m := range marks {
		shifted[i] = m.moved(by)
	}
	return shifted
}
