package raster

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"scrip/commands/internal/draw"
)

// em is the size at which glyphs are read.
const em fixed.Int26_6 = 2048

var (
	regularFace = sync.OnceValue(func() *sfnt.Font { return parseFace(goregular.TTF) })
	boldFace    = sync.OnceValue(func() *sfnt.Font { return parseFace(gobold.TTF) })
)

func parseFace(ttf []byte) *sfnt.Font {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // The fonts are compiled in.
	}
	return parsed
}

// Letter implements draw.Painter. It traces the letters, which can then have a halo and lie between pixels.
func (p *painter) Letter(l draw.Lettering) {
	face := regularFace()
	if l.Bold {
		face = boldFace()
	}
	var lines [][]draw.Point
	var width fixed.Int26_6
	for _, r := range l.Text {
		// A letter that the font lacks is glyph 0, a box.
		glyph, _ := face.GlyphIndex(&p.glyphs, r)
		segments, _ := face.LoadGlyph(&p.glyphs, glyph, em, nil)
		lines = traceGlyph(lines, segments, width)
		advance, _ := face.GlyphAdvance(&p.glyphs, glyph, em, font.HintingNone)
		width += advance
	}
	// Text that is wider than it was measured is squeezed into its room, and narrower text is centred there.
	down := l.Size / float64(em)
	across := min(down, l.Width/float64(max(width, 1)))
	left := l.Start.X + (l.Width-across*float64(width))/2
	for _, line := range lines {
		for i, at := range line {
			line[i] = draw.Point{X: left + across*at.X, Y: l.Start.Y + down*at.Y}
		}
	}
	p.Shape(draw.Shape{Lines: lines, Stroke: l.Halo, Width: l.HaloWidth, Round: true})
	p.fill(lines, l.Fill)
}

// traceGlyph adds the contours of a glyph that starts some way along its line.
func traceGlyph(lines [][]draw.Point, segments sfnt.Segments, along fixed.Int26_6) [][]draw.Point {
	const piecesOfACurve = 3
	point := func(v fixed.Point26_6) draw.Point { return draw.Point{X: float64(v.X + along), Y: float64(v.Y)} }
	for _, s := range segments {
		if s.Op == sfnt.SegmentOpMoveTo {
			lines = append(lines, nil)
		}
		line := &lines[len(lines)-1]
		if s.Op != sfnt.SegmentOpQuadTo { // TrueType has no other kind of curve.
			*line = append(*line, point(s.Args[0]))
			continue
		}
		from, control, to := (*line)[len(*line)-1], point(s.Args[0]), point(s.Args[1])
		for i := 1; i <= piecesOfACurve; i++ {
			t := float64(i) / piecesOfACurve
			*line = append(*line, toward(toward(from, control, t), toward(control, to, t), t))
		}
	}
	return lines
}
