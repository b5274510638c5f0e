package parts

import (
	"slices"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/tables"
	"scrip/events"
	"scrip/projection/view"
)

// History follows each player's worth and each price through a game. Its zero value is ready for use.
type History struct {
	worth, prices chart
	currency      events.Currency
	lines         events.Seq
}

// Add takes the position after the next line.
func (h *History) Add(s view.Status) {
	h.currency, h.lines = s.Currency, h.lines+1
	h.worth.add(h.lines, tables.WorthsOf(s), draw.SeatCurve)
	prices := tables.PricesOf(s)
	h.prices.add(h.lines, prices, func(i int) string {
		if s.Market != nil {
			return draw.StockCurve(i)
		}
		return draw.Curve(s.Companies[slices.IndexFunc(s.Companies, func(c view.Company) bool { return string(c.ID) == prices[i].Name })].Colour)
	})
}

// Plots draws the charts that have a curve.
func (h *History) Plots() []Plot {
	plots := []Plot{h.worth.plot("Worth", h.currency, h.lines), h.prices.plot("Prices", h.currency, h.lines)}
	return slices.DeleteFunc(plots, func(p Plot) bool { return len(p.Curves) == 0 })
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

// add takes the figures at a line. ColourOf is asked for the colour of each that is new, by its place.
func (c *chart) add(seq events.Seq, figures []tables.Figure, colourOf func(int) string) {
	for i, f := range figures {
		c.low, c.high = min(c.low, f.Amount), max(c.high, f.Amount)
		if !slices.ContainsFunc(c.series, func(s *series) bool { return s.name == f.Name }) {
			c.series = append(c.series, &series{name: f.Name, colour: colourOf(i)})
		}
	}
	for _, s := range c.series {
		now := step{from: seq, gone: true}
		if i := slices.IndexFunc(figures, func(f tables.Figure) bool { return f.Name == s.name }); i >= 0 {
			now = step{from: seq, amount: figures[i].Amount}
		}
		if last := len(s.steps) - 1; last < 0 || s.steps[last].amount != now.amount || s.steps[last].gone != now.gone {
			s.steps = append(s.steps, now)
		}
	}
}
