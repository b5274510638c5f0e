// Package raster paints a picture as a PNG. It stands apart from package draw so that
// the page's WebAssembly, which needs only SVG, carries no fonts.
package raster

import (
	"bytes"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"

	"scrip/commands/internal/draw"
)

const (
	// usualScale is the pixels to a unit, at which the smallest lettering can be read.
	usualScale = 1.5
	// maxPixels bounds the memory that a variant's far-flung map can take.
	maxPixels = 16e6
)

// PNG is a picture as a file of at most 256 colours.
func PNG(picture draw.Picture) []byte {
	width, height := float64(picture.Width), float64(picture.Height)
	p := painter{scale: min(usualScale, math.Sqrt(maxPixels/(width*height))), used: []color.RGBA{draw.Paper()}}
	p.canvas = image.NewRGBA(image.Rect(0, 0, int(width*p.scale), int(height*p.scale)))
	imagedraw.Draw(p.canvas, p.canvas.Rect, image.NewUniform(draw.Paper()), image.Point{}, imagedraw.Src)
	picture.Paint(&p)
	var file bytes.Buffer
	_ = png.Encode(&file, paletted(p.canvas, p.used)) // A buffer does not fail, and no picture is empty.
	return file.Bytes()
}

type painter struct {
	canvas *image.RGBA
	scale  float64
	used   []color.RGBA
	mask   vector.Rasterizer
	glyphs sfnt.Buffer
}

// Shape implements draw.Painter.
func (p *painter) Shape(s draw.Shape) {
	p.fill(s.Lines, s.Fill)
	if s.Stroke.A > 0 {
		p.fill(stroked(s), s.Stroke)
	}
}

// fill paints what some polygons enclose. Where two that wind the same way overlap, they do not cancel.
func (p *painter) fill(polygons [][]draw.Point, paint color.RGBA) {
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, at := range polygon {
			x, y := int(math.Floor(at.X*p.scale)), int(math.Floor(at.Y*p.scale))
			bounds = bounds.Union(image.Rect(x, y, x+2, y+2))
		}
	}
	if bounds = bounds.Intersect(p.canvas.Rect); paint.A == 0 || bounds.Empty() {
		return
	}
	if !slices.Contains(p.used, paint) {
		p.used = append(p.used, paint)
	}
	p.mask.Reset(bounds.Dx(), bounds.Dy())
	for _, polygon := range polygons {
		trace := p.mask.MoveTo
		for _, at := range polygon {
			trace(float32(at.X*p.scale-float64(bounds.Min.X)), float32(at.Y*p.scale-float64(bounds.Min.Y)))
			trace = p.mask.LineTo
		}
		p.mask.ClosePath()
	}
	p.mask.Draw(p.canvas, bounds, image.NewUniform(paint), image.Point{})
}
