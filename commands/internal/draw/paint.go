package draw

import (
	"cmp"
	"image/color"
	"math"
)

// Painter is a back end that makes pixels. It is given a picture's marks in paint order.
type Painter interface {
	Shape(Shape)
	Letter(Lettering)
}

// Point has X to the right and Y down, in the picture's units.
type Point struct{ X, Y float64 }

// Shape is straight lines to be filled and then edged. A colour that is zero is not painted.
type Shape struct {
	// Lines each run through their points. One that is closed ends at its first point.
	Lines        [][]Point
	Fill, Stroke color.RGBA
	Width        float64
	// Dash is the length of a dash and of a gap. Zero is a solid line.
	Dash [2]float64
	// Round lines end in a half disc. Corners are always round.
	Round bool
}

// Lettering is a line of text.
type Lettering struct {
	Text string
	// Start is the left end of its baseline, and Width the room that it takes.
	Start       Point
	Width, Size float64
	Bold        bool
	Fill, Halo  color.RGBA
	HaloWidth   float64
}

// Paper is the colour that a picture lies on.
func Paper() color.RGBA { return paper.rgba() }

// Paint hands all but the paper to a painter.
func (p Picture) Paint(on Painter) {
	for _, part := range p.parts {
		for _, m := range part.marks {
			m.paint(on, part.origin)
		}
	}
}

func (c colour) rgba() color.RGBA {
	if c == "" {
		return color.RGBA{}
	}
	r, g, b := c.rgb()
	return color.RGBA{r, g, b, 255}
}

func (p pen) shape(lines [][]Point) Shape {
	return Shape{lines, p.fill.rgba(), p.stroke.rgba(), p.width, p.dash, p.round}
}

func (sheet) paint(Painter, point) {}

func (o outline) paint(on Painter, origin point) {
	const piecesOfACurve = 12
	var lines [][]Point
	var first, at point
	lineTo := func(to point) {
		at, lines[len(lines)-1] = to, append(lines[len(lines)-1], Point{origin.x + to.x, origin.y + to.y})
	}
	for _, s := range o.path {
		switch s.op {
		case moveTo:
			first, lines = s.to, append(lines, nil)
			lineTo(s.to)
		case curveTo:
			c := curve{at, s.c1, s.c2, s.to}
			for i := 1; i <= piecesOfACurve; i++ {
				lineTo(c.at(float64(i) / piecesOfACurve))
			}
		case closePath:
			lineTo(first)
		default:
			lineTo(s.to)
		}
	}
	on.Shape(o.shape(lines))
}

func (d disc) paint(on Painter, origin point) {
	sides := 12 + int(math.Ceil(d.radius))
	rim := make([]Point, sides+1)
	for i := range rim {
		at := origin.plus(d.centre).plus(polar(d.radius, 360*degrees(i%sides)/degrees(sides)))
		rim[i] = Point{at.x, at.y}
	}
	on.Shape(d.shape([][]Point{rim}))
}

func (t text) paint(on Painter, origin point) {
	start := Point{origin.x + t.at.x - t.width()*(0.5+float64(t.align)), origin.y + t.baseline()}
	on.Letter(Lettering{t.words, start, t.width(), t.size, t.bold, cmp.Or(t.fill, ink).rgba(), t.halo.rgba(), haloWidth})
}
