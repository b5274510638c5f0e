package draw

import (
	"reflect"
	"slices"

	"scrip/events"
	"scrip/projection"
)

// Series draws one game at line after line, and spares the work on what is unchanged.
type Series struct{ board, run, chart memo }

// Markup is a picture as SVG elements, in paint order. Each needs nothing but an
// <svg> with the picture's viewBox around it, and stays the same from line to line
// of a game while what it shows does. Do not change them.
type Markup struct {
	Width, Height int
	Parts         []string
}

// Map is the markup of Map or, if there is a run, of Run.
func (s *Series) Map(p *projection.Position, run *events.Run) Markup {
	rail, ok := p.Railway()
	switch {
	case !ok:
		return s.board.write(Map(p))
	case run != nil:
		return s.run.write(Run(p, run))
	}
	status := p.Status()
	if s.board.outdated(rail.Board(), liveriesOf(status), status.Phase) {
		s.board.write(Map(p))
	}
	return s.board.markup
}

// Chart is the markup of Chart, and has no parts for Stock Market.
func (s *Series) Chart(p *projection.Position) Markup {
	if rail, ok := p.Railway(); ok && s.chart.outdated(rail.Chart()) {
		chart, _ := Chart(p)
		s.chart.write(chart)
	}
	return s.chart.markup
}

// memo is the latest picture of one kind, and the views that it was drawn from.
type memo struct {
	views  []any
	parts  []part
	markup Markup
}

func (m *memo) outdated(views ...any) bool {
	old := m.views
	m.views = views
	return !reflect.DeepEqual(old, views)
}

func (m *memo) write(p Picture) Markup {
	written := make([]string, len(p.parts))
	var w svgWriter
	for i, part := range p.parts {
		if i < len(m.parts) && part.origin == m.parts[i].origin && slices.EqualFunc(part.marks, m.parts[i].marks, alike) {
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

// alike is false for the kinds of mark that it does not know, which are written again.
func alike(a, b mark) bool {
	switch a := a.(type) {
	case outline:
		b, ok := b.(outline)
		return ok && a.pen == b.pen && slices.Equal(a.path, b.path)
	case disc:
		b, ok := b.(disc)
		return ok && a == b
	case text:
		b, ok := b.(text)
		return ok && a == b
	}
	return false
}
