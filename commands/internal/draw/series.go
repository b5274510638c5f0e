package draw

import (
	"slices"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Series draws one game at line after line, and spares the work on what is unchanged.
// Its zero value is ready for use.
type Series struct {
	board, chart memo
	rail         railScene
	market       marketScene
	prices       *chartScene
	// hasRun says that the latest board has a run on it.
	hasRun bool
}

// Markup is a picture as SVG elements, in paint order. Each needs nothing but an
// <svg> with the picture's viewBox around it, and stays the same from line to line
// of a game while what it shows does. Do not change them.
//
// What a player may point at has one of the attributes data-hex, data-stop (as in
// "E11/0"), data-square and data-job. What a move changes has data-piece, data-cell, data-route or data-closed.
type Markup struct {
	Width, Height int
	Parts         []string
}

// Map is the markup of Map or, if there is a run, of Run. Status is that of the position.
func (s *Series) Map(p *projection.Position, status view.Status, run *events.Run) Markup {
	rail, ok := p.Railway()
	if !ok {
		return s.board.write(s.market.draw(status))
	}
	if changed := s.rail.update(rail, status); changed || run != nil || s.hasRun {
		s.hasRun = run != nil
		s.board.write(s.rail.picture(run, status.Currency))
	}
	return s.board.markup
}

// Chart is the markup of Chart, and has no parts for Stock Market.
func (s *Series) Chart(p *projection.Position, status view.Status) Markup {
	rail, ok := p.Railway()
	if !ok {
		return Markup{}
	}
	if rail.MarkersMoved(&s.rail.watch) {
		chart := rail.Chart()
		if s.prices == nil {
			s.prices = newChartScene(chart)
		}
		s.chart.write(s.prices.draw(chart, liveriesOf(status)))
	}
	return s.chart.markup
}

// Markup is the picture for a page.
func (p Picture) Markup() Markup { return new(memo).write(p) }

// memo is the latest picture of one kind.
type memo struct {
	parts  []part
	markup Markup
}

func (m *memo) write(p Picture) Markup {
	written := make([]string, len(p.parts))
	w := svgWriter{forPage: true}
	for i, part := range p.parts {
		if i < len(m.parts) && part.equal(m.parts[i]) {
			written[i] = m.markup.Parts[i]
			continue
		}
		w.Reset()
		w.part(part)
		written[i] = w.String()
	}
	m.parts, m.markup = p.parts, Markup{p.Width, p.Height, written}
	return m.markup
}

func (p part) equal(q part) bool {
	if p.origin != q.origin || p.handle != q.handle || len(p.marks) != len(q.marks) {
		return false
	}
	// Marks are never changed once they are drawn, so the same list is an equal one.
	return len(p.marks) == 0 || &p.marks[0] == &q.marks[0] || slices.EqualFunc(p.marks, q.marks, alike)
}

// alike is false for the kinds of mark that it does not know, which are written again.
func alike(a, b mark) bool {
	switch a := a.(type) {
	case outline:
		b, ok := b.(outline)
		return ok && a.pen == b.pen && slices.Equal(a.path, b.path)
	case target:
		b, ok := b.(target)
		return ok && a.handle == b.handle && slices.Equal(a.path, b.path)
	case disc:
		b, ok := b.(disc)
		return ok && a == b
	case text:
		b, ok := b.(text)
		return ok && a == b
	}
	return false
}
