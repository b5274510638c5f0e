package parts

import (
	"fmt"
	"html"
	"strings"

	"scrip/events"
)

// Plot is a chart as it is drawn.
type Plot struct {
	Title string     `json:"title"`
	Lines events.Seq `json:"lines"`
	// SVG has a path for each curve. Its text is escaped.
	SVG    string  `json:"svg"`
	Curves []Curve `json:"curves"`
}

// Curve is an entry of a plot's legend.
type Curve struct {
	Name   string `json:"name"`
	Colour string `json:"colour"`
	// Dashes tell apart the curves of one colour.
	Dashes   string    `json:"dashes"`
	Readings []Reading `json:"readings"`
}

// Reading is what the legend says from a line on.
type Reading struct {
	From events.Seq `json:"from"`
	Text string     `json:"text"`
}

// Last is the reading at the end of the game.
func (c Curve) Last() string { return c.Readings[len(c.Readings)-1].Text }

// A curve's path has a unit for each line across, and plotHeight units down.
const plotHeight = 1000

func (c *chart) plot(title string, currency events.Currency, lines events.Seq) Plot {
	drawn := Plot{Title: title, Lines: lines}
	gap := roundStep(c.high - c.low)
	bottom, top := -((gap - 1 - c.low) / gap * gap), (c.high/gap+1)*gap
	depth := func(amount events.Money) float64 { return float64(top-amount) / float64(top-bottom) }
	var rules, curves, labels strings.Builder
	for level := bottom; level <= top; level += gap {
		fmt.Fprintf(&rules, `<line x2="100%%" y1="%s" y2="%[1]s"/>`, percent(depth(level)))
		fmt.Fprintf(&labels, `<text y="%s" dy="-4">%s</text>`, percent(depth(level)), html.EscapeString(currency.Format(level)))
	}
	for line := roundStep(lines); line < lines; line += roundStep(lines) {
		fmt.Fprintf(&labels, `<text x="%s" y="100%%" dy="15" text-anchor="middle">%d</text>`, percent(float64(line)/float64(lines)), line)
	}
	used := map[string]int{}
	for _, s := range c.series {
		curve := Curve{Name: s.name, Colour: s.colour, Dashes: [...]string{"none", "6 3", "2 2"}[used[s.colour]%3], Readings: s.readings(currency)}
		used[s.colour]++
		drawn.Curves = append(drawn.Curves, curve)
		fmt.Fprintf(&curves, `<path stroke="%s" stroke-dasharray="%s" d="%s"/>`, html.EscapeString(curve.Colour), curve.Dashes, s.stairs(lines, depth))
	}
	drawn.SVG = fmt.Sprintf(`<svg class="plot" role="img" aria-label="%s, line by line">%s<svg viewBox="0 0 %d %d" preserveAspectRatio="none">%s</svg>%s</svg>`,
		title, &rules, lines, plotHeight, &curves, &labels)
	return drawn
}

func (s *series) readings(currency events.Currency) []Reading {
	readings := make([]Reading, len(s.steps))
	for i, st := range s.steps {
		if readings[i].From = st.from; !st.gone {
			readings[i].Text = currency.Format(st.amount)
		}
	}
	return readings
}

// stairs is a path on which line n runs from n-1 to n.
func (s *series) stairs(lines events.Seq, depth func(events.Money) float64) string {
	var path strings.Builder
	for i, st := range s.steps {
		until, y := lines, int(depth(st.amount)*plotHeight+0.5)
		if i+1 < len(s.steps) {
			until = s.steps[i+1].from - 1
		}
		switch {
		case st.gone:
		case i == 0 || s.steps[i-1].gone:
			fmt.Fprintf(&path, "M%d %dH%d", st.from-1, y, until)
		default:
			fmt.Fprintf(&path, "V%dH%d", y, until)
		}
	}
	return path.String()
}

func percent(part float64) string { return fmt.Sprintf("%.2f%%", 100*part) }

// roundStep is the least of 1, 2, 5, 10, 20... that crosses a span in six steps.
func roundStep[T events.Money | events.Seq](span T) T {
	for power := T(1); ; power *= 10 {
		for _, size := range []T{power, 2 * power, 5 * power} {
			if span < 6*size {
				return size
			}
		}
	}
}
