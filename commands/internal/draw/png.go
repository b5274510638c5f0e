package draw

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math"
	"slices"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	// pngScale is the pixels to a unit, at which the smallest lettering can be read.
	pngScale = 1.5
	// maxPixels bounds the memory that a variant's far-flung map can take.
	maxPixels = 16e6
)

// PNG is the picture as a file of at most 256 colours.
func (p Picture) PNG() []byte {
	width, height := float64(p.Width), float64(p.Height)
	scale := min(pngScale, math.Sqrt(maxPixels/(width*height)))
	canvas := image.NewRGBA(image.Rect(0, 0, int(width*scale), int(height*scale)))
	painter := painter{Context: gg.NewContextForRGBA(canvas), scale: scale}
	painter.dip(paper)
	painter.Clear()
	for _, part := range p.parts {
		painter.Identity()
		painter.Scale(scale, scale)
		painter.Translate(part.origin.x, part.origin.y)
		for _, m := range part.marks {
			m.paint(&painter)
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, paletted(canvas, painter.used)) // A buffer does not fail, and no picture is empty.
	return file.Bytes()
}

type painter struct {
	*gg.Context
	scale  float64
	used   []color.RGBA
	glyphs sfnt.Buffer
}

func (p *painter) dip(c colour) {
	r, g, b := c.rgb()
	paint := color.RGBA{r, g, b, 255}
	if p.SetColor(paint); !slices.Contains(p.used, paint) {
		p.used = append(p.used, paint)
	}
}

// finish fills and edges what has been traced.
func (p *painter) finish(with pen) {
	if with.fill != "" {
		p.dip(with.fill)
		p.FillPreserve()
	}
	p.edge(with)
	p.ClearPath()
}

func (p *painter) edge(with pen) {
	if with.stroke == "" {
		return
	}
	p.dip(with.stroke)
	p.SetLineWidth(with.width * p.scale)
	if p.SetDash(); with.dash[1] > 0 {
		p.SetDash(with.dash[0]*p.scale, with.dash[1]*p.scale)
	}
	if p.SetLineCapButt(); with.round {
		p.SetLineCapRound()
	}
	p.StrokePreserve()
}

func (o outline) paint(p *painter) {
	for _, s := range o.path {
		switch s.op {
		case moveTo:
			p.MoveTo(s.to.x, s.to.y)
		case lineTo:
			p.LineTo(s.to.x, s.to.y)
		case curveTo:
			p.CubicTo(s.c1.x, s.c1.y, s.c2.x, s.c2.y, s.to.x, s.to.y)
		case closePath:
			p.ClosePath()
		}
	}
	p.finish(o.pen)
}

// paint has nothing to do, since the canvas starts as paper.
func (sheet) paint(*painter) {}

func (d disc) paint(p *painter) {
	p.DrawCircle(d.centre.x, d.centre.y, d.radius)
	p.finish(d.pen)
}

// paint traces the letters, which can then have a halo and lie between pixels.
func (t text) paint(p *painter) {
	face, x := t.face(), t.at.x-t.width()*(0.5+float64(t.align))
	for _, r := range t.words {
		segments, _ := face.LoadGlyph(&p.glyphs, face.glyph(r), em, nil)
		at := func(v fixed.Point26_6) point {
			return point{float64(v.X), float64(v.Y)}.times(t.size / float64(em)).plus(point{x, t.baseline()})
		}
		for _, s := range segments {
			switch a, b := at(s.Args[0]), at(s.Args[1]); s.Op {
			case sfnt.SegmentOpMoveTo:
				p.MoveTo(a.x, a.y)
			case sfnt.SegmentOpLineTo:
				p.LineTo(a.x, a.y)
			default: // TrueType has only quadratic curves.
				p.QuadraticTo(a.x, a.y, b.x, b.y)
			}
		}
		x += face.advance(r) * t.size
	}
	p.edge(pen{stroke: t.halo, width: haloWidth, round: true})
	p.finish(pen{fill: cmp.Or(t.fill, ink)})
}

// paletted keeps the colours that were painted with, and the commonest of the blends
// at their edges. That makes a file of a third of the size, for a mail.
func paletted(canvas *image.RGBA, painted []color.RGBA) *image.Paletted {
	const size = 256
	// Blends are told apart by four bits of each channel.
	shade := func(p []uint8) int { return int(p[0]>>4)<<8 | int(p[1]>>4)<<4 | int(p[2]>>4) }
	counts := map[int]int{}
	eachRun(canvas, func(pixel []uint8, _, _ int) { counts[shade(pixel)]++ })
	var palette color.Palette
	exact := map[color.RGBA]uint8{}
	for i, c := range painted[:min(len(painted), size)] {
		palette, exact[c] = append(palette, c), uint8(i)
	}
	middle := func(s int) color.RGBA {
		return color.RGBA{uint8(s>>8<<4 + 8), uint8(s>>4<<4 + 8), uint8(s<<4 + 8), 255}
	}
	shades := slices.SortedFunc(maps.Keys(counts), func(a, b int) int { return cmp.Or(counts[b]-counts[a], a-b) })
	for _, s := range shades[:min(len(shades), size-len(palette))] {
		palette = append(palette, middle(s))
	}
	var nearest [1 << 12]uint8
	for _, s := range shades {
		nearest[s] = uint8(palette.Index(middle(s)))
	}
	out := image.NewPaletted(canvas.Rect, palette)
	eachRun(canvas, func(pixel []uint8, from, to int) {
		index, ok := exact[color.RGBA{pixel[0], pixel[1], pixel[2], 255}]
		if !ok {
			index = nearest[shade(pixel)]
		}
		for i := from; i < to; i++ {
			out.Pix[i] = index
		}
	})
	return out
}

// eachRun visits each stretch of pixels of one colour.
func eachRun(canvas *image.RGBA, visit func(pixel []uint8, from, to int)) {
	pix, from := canvas.Pix, 0
	for i := 4; i <= len(pix); i += 4 {
		if i == len(pix) || [4]uint8(pix[i:]) != [4]uint8(pix[from:]) {
			visit(pix[from:], from/4, i/4)
			from = i
		}
	}
}
