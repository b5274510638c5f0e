package draw

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strconv"
)

// SVG is the picture as a file.
func (p Picture) SVG() []byte {
	var w svgWriter
	fmt.Fprintf(&w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" role="img">`+"\n", p.Width, p.Height)
	if p.caption != "" {
		w.WriteString("<title>")
		w.escaped(p.caption)
		w.WriteString("</title>\n")
	}
	for _, part := range p.parts {
		if w.part(part); len(part.marks) > 0 {
			w.WriteByte('\n')
		}
	}
	w.WriteString("</svg>\n")
	return w.Bytes()
}

type svgWriter struct {
	bytes.Buffer
	// forPage adds the handles and targets that a page needs.
	forPage bool
}

func (w *svgWriter) part(p part) {
	if len(p.marks) == 0 {
		return
	}
	w.WriteString("<g")
	w.handle(p.handle)
	if p.origin != (point{}) {
		w.WriteString(` transform="translate(`)
		w.point(p.origin)
		w.WriteString(`)"`)
	}
	if slices.ContainsFunc(p.marks, func(m mark) bool { _, ok := m.(text); return ok }) {
		w.WriteString(` font-family="Helvetica,Arial,sans-serif" text-anchor="middle" fill="` + string(ink) + `"`)
	}
	w.WriteString(` stroke-linejoin="round">`)
	for _, m := range p.marks {
		m.svg(w)
	}
	w.WriteString("</g>")
}

// number writes to the nearest tenth.
func (w *svgWriter) number(f float64) {
	tenths, b := int64(math.Round(f*10)), w.AvailableBuffer()
	if tenths < 0 {
		tenths, b = -tenths, append(b, '-')
	}
	if b = strconv.AppendInt(b, tenths/10, 10); tenths%10 != 0 {
		b = append(b, '.', byte('0'+tenths%10))
	}
	w.Write(b)
}

func (w *svgWriter) point(p point) {
	w.number(p.x)
	w.WriteByte(' ')
	w.number(p.y)
}

// open starts an attribute.
func (w *svgWriter) open(name string) {
	w.WriteByte(' ')
	w.WriteString(name)
	w.WriteString(`="`)
}

// size writes an attribute, unless it is 0.
func (w *svgWriter) size(name string, f float64) {
	if f != 0 {
		w.open(name)
		w.number(f)
		w.WriteByte('"')
	}
}

// colour writes an attribute, unless it is empty. A variant's colours are checked when it is read.
func (w *svgWriter) colour(name string, c colour) {
	if c != "" {
		w.open(name)
		w.WriteString(string(c))
		w.WriteByte('"')
	}
}

func (w *svgWriter) handle(n handle) {
	if w.forPage && n.kind != "" {
		w.open("data-" + n.kind)
		w.escaped(n.id)
		w.WriteByte('"')
	}
}

func (w *svgWriter) escaped(words string) {
	_ = xml.EscapeText(w, []byte(words)) // A buffer does not fail.
}

// pen ends a shape's element.
func (w *svgWriter) pen(p pen) {
	w.colour("fill", cmp.Or(p.fill, "none"))
	w.colour("stroke", p.stroke)
	w.size("stroke-width", p.width)
	if p.dash[1] > 0 {
		w.open("stroke-dasharray")
		w.point(point{p.dash[0], p.dash[1]})
		w.WriteByte('"')
	}
	if p.round {
		w.WriteString(` stroke-linecap="round"`)
	}
	w.WriteString("/>")
}

func (o outline) svg(w *svgWriter) {
	w.WriteString("<path")
	w.path(o.path)
	w.pen(o.pen)
}

func (w *svgWriter) path(p path) {
	w.open("d")
	for _, s := range p {
		w.WriteByte(byte(s.op))
		if s.op == curveTo {
			w.point(s.c1)
			w.WriteByte(' ')
			w.point(s.c2)
			w.WriteByte(' ')
		}
		if s.op != closePath {
			w.point(s.to)
		}
	}
	w.WriteByte('"')
}

func (d disc) svg(w *svgWriter) {
	w.WriteString("<circle")
	w.size("cx", d.centre.x)
	w.size("cy", d.centre.y)
	w.size("r", d.radius)
	w.pen(d.pen)
}

func (t text) svg(w *svgWriter) {
	w.WriteString("<text")
	w.size("x", t.at.x)
	w.size("y", t.baseline())
	w.size("font-size", t.size)
	if t.tight {
		// A viewer's font may be wider than the one that the text was fitted in.
		w.size("textLength", t.width())
		w.WriteString(` lengthAdjust="spacingAndGlyphs"`)
	}
	if t.bold {
		w.WriteString(` font-weight="bold"`)
	}
	switch t.align {
	case left:
		w.WriteString(` text-anchor="start"`)
	case right:
		w.WriteString(` text-anchor="end"`)
	}
	if t.fill != ink {
		w.colour("fill", t.fill)
	}
	if t.halo != "" {
		w.colour("stroke", t.halo)
		w.size("stroke-width", haloWidth)
		w.WriteString(` paint-order="stroke"`)
	}
	w.WriteByte('>')
	w.escaped(t.words)
	w.WriteString("</text>")
}
