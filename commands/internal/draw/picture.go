// Package draw makes pictures of a position from its read-only views: the board
// of Stock Market, a rail map, a hex with the tiles that fit it, a stock chart.
//
// Each is first a scene, a list of outlines and texts, which svg.go then writes out,
// or package raster paints. Nothing here knows a title, so a variant is drawn as it is played.
package draw

import (
	"math"
	"slices"

	"scrip/projection"
)

// Picture is a scene in a box from (0, 0) to (Width, Height).
type Picture struct {
	Width, Height int
	caption       string
	parts         []part
}

// part is marks in paint order, each placed relative to origin.
type part struct {
	origin point
	marks  []mark
	// handle is set if a page follows the part from line to line.
	handle handle
}

// mark is an outline, a disc or a text.
type mark interface {
	moved(by point) mark
	svg(*svgWriter)
	paint(on Painter, origin point)
}

func (p *part) add(marks ...mark) { p.marks = append(p.marks, marks...) }

const margin = 20

// newPicture puts a margin to the right of a corner, and below it.
func newPicture(corner point, parts []part) Picture {
	p := Picture{Width: int(math.Ceil(corner.x)) + margin, Height: int(math.Ceil(corner.y)) + margin}
	p.parts = slices.Insert(parts, 0, part{marks: []mark{newSheet(float64(p.Width), float64(p.Height))}})
	return p
}

// Map draws the board or the map of any title. All its pictures of one game have
// the same size and the same number of parts.
func Map(p *projection.Position) Picture {
	if rail, ok := p.Railway(); ok {
		return railMap(rail, p.Status(), nil)
	}
	return new(marketScene).draw(p.Status())
}

// Captioned is the picture under a heading.
func (p Picture) Captioned(caption string) Picture {
	const height = 38
	width := float64(p.Width)
	parts := []part{{marks: []mark{
		newSheet(width, height+1),
		text{at: point{margin, 24}, words: caption, size: 20, bold: true, align: left}.within(width - 2*margin),
	}}}
	for _, old := range p.parts {
		old.origin.y += height
		parts = append(parts, old)
	}
	return Picture{Width: p.Width, Height: p.Height + height, caption: caption, parts: parts}
}
