package page

import (
	"fmt"
	"slices"
	"strings"

	"scrip/events"
)

// Figure is a price or a player's worth at one line.
type Figure struct {
	Name   string
	Amount events.Money
	Colour string
}

// chart follows some figures through the game.
type chart struct {
	series    []*series
	low, high events.Money
}

type series struct {
	name, colour string
	steps        []step
}

// step is a figure from a line on. It is gone while its company is closed.
type step struct {
	from   events.Seq
	amount events.Money
	gone   bool
}

func (c *chart) add(seq events.Seq, figures []Figure) {
	for _, f := range figures {
		c.low, c.high = min(c.low, f.Amount), max(c.high, f.Amount)
		if !slices.ContainsFunc(c.series, func(s *series) bool { return s.name == f.Name }) {
			c.series = append(c.series, &series{name: f.Name, colour: f.Colour})
		}
	}
	for _, s := range c.series {
		now := step{from: seq, gone: true}
		if i := slices.IndexFunc(figures, func(f Figure) bool { return f.Name == s.name }); i >= 0 {
			now = step{from: seq, amount: figures[i].Amount}
		}
		if last := len(s.steps) - 1; last < 0 || s.steps[last].amount != now.amount || s.steps[last].gone != now.gone {
			s.steps = append(s.steps, now)
		}
	}
}

// plot is a chart as it is drawn. The script is given only the readings.
type plot struct {
	Title  string  `json:"-"`
	Levels []tick  `json:"-"`
	Lines  []tick  `json:"-"`
	Curves []curve `json:"curves"`
}

// tick is a label on an axis, at a percentage from the top or the left.
type tick struct{ Label, At string }

type curve struct {
	Name   string `json:"-"`
	Colour string `json:"-"`
	// Dashes tell apart the curves of one colour.
	Dashes string `json:"-"`
	// Path has a unit for each line across, and plotHeight units down.
	Path     string    `json:"-"`
	Readings []reading `json:"readings"`
}

// reading is what the legend says from a line on.
type reading struct {
	From events.Seq `json:"from"`
	Text string     `json:"text"`
}

// Last is the reading at the end of the game.
func (c curve) Last() string { return c.Readings[len(c.Readings)-1].Text }

const plotHeight = 1000

func (c *chart) plot(title string, p *Page) plot {
	drawn, lines := plot{Title: title}, events.Seq(len(p.Log))
	gap := roundStep(c.high - c.low)
	bottom, top := -((gap - 1 - c.low) / gap * gap), (c.high/gap+1)*gap
	depth := func(amount events.Money) float64 { return float64(top-amount) / float64(top-bottom) }
	for level := bottom; level <= top; level += gap {
		drawn.Levels = append(drawn.Levels, tick{p.Currency.Format(level), percent(depth(level))})
	}
	for line := roundStep(lines); line < lines; line += roundStep(lines) {
		drawn.Lines = append(drawn.Lines, tick{fmt.Sprint(line), percent(float64(line) / float64(lines))})
	}
	used := map[string]int{}
	for _, s := range c.series {
		curve := s.curve(p.Currency, lines, depth)
		curve.Dashes = [...]string{"none", "6 3", "2 2"}[used[s.colour]%3]
		used[s.colour]++
		drawn.Curves = append(drawn.Curves, curve)
	}
	return drawn
}

// curve draws stairs, on which line n runs from n-1 to n.
func (s *series) curve(currency events.Currency, lines events.Seq, depth func(events.Money) float64) curve {
	drawn := curve{Name: s.name, Colour: s.colour}
	var path strings.Builder
	for i, st := range s.steps {
		if st.gone {
			drawn.Readings = append(drawn.Readings, reading{From: st.from})
			continue
		}
		drawn.Readings = append(drawn.Readings, reading{st.from, currency.Format(st.amount)})
		until, y := lines, depth(st.amount)*plotHeight
		if i+1 < len(s.steps) {
			until = s.steps[i+1].from - 1
		}
		if i == 0 || s.steps[i-1].gone {
			fmt.Fprintf(&path, "M%d %.0fH%d", st.from-1, y, until)
		} else {
			fmt.Fprintf(&path, "V%.0fH%d", y, until)
		}
	}
	drawn.Path = path.String()
	return drawn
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
