package tables

import (
	"maps"
	"math"
	"slices"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Figure is an amount that is followed through a game: a price, or a player's worth.
type Figure struct {
	Name   string
	Amount events.Money
}

// PricesOf leaves out the companies that have no marker on the chart.
func PricesOf(s view.Status) (prices []Figure) {
	if s.Market != nil {
		for _, q := range s.Stocks {
			prices = append(prices, Figure{string(q.ID), q.Price})
		}
		return prices
	}
	for _, company := range s.Companies {
		if company.Cell != nil {
			prices = append(prices, Figure{string(company.ID), company.Price})
		}
	}
	return prices
}

// WorthsOf lists each player's worth.
func WorthsOf(s view.Status) (worths []Figure) {
	for _, p := range s.Players {
		worths = append(worths, Figure{string(p.Name), p.Worth})
	}
	return worths
}

// trend is a figure at some points of a game, and nil where it did not exist.
type trend []*events.Money

// trendsFor samples a game at as many points as a table has room for.
func trendsFor(t *screen.Table, game *projection.Log, figures func(view.Status) []Figure) map[string]trend {
	const fewest, most = 8, 32
	samples := game.Samples(min(max(t.BarsThatFit(), fewest), most))
	trends := map[string]trend{}
	for i, s := range samples {
		for _, f := range figures(s) {
			if trends[f.Name] == nil {
				trends[f.Name] = make(trend, len(samples))
			}
			trends[f.Name][i] = &f.Amount
		}
	}
	return trends
}

func extremes(trends ...trend) (low, high events.Money) {
	low, high = math.MaxInt64, math.MinInt64
	for _, amount := range slices.Concat(trends...) {
		if amount != nil {
			low, high = min(low, *amount), max(high, *amount)
		}
	}
	return low, high
}

// withPriceTrends adds sparklines to a table whose rows start with stocks. Each
// runs from its own low to its own high.
func withPriceTrends(t *screen.Table, game *projection.Log) *screen.Table {
	lines := map[string]string{}
	for name, prices := range trendsFor(t, game, PricesOf) {
		low, high := extremes(prices)
		lines[name] = screen.Sparkline(prices, low, high)
	}
	t.Extend(screen.Right("Trend"), lines)
	return t
}

// withWorthTrends adds sparklines to a table whose rows start with players. They
// share one scale, to show who led when.
func withWorthTrends(t *screen.Table, game *projection.Log) *screen.Table {
	trends, lines := trendsFor(t, game, WorthsOf), map[string]string{}
	low, high := extremes(slices.Collect(maps.Values(trends))...)
	for name, worths := range trends {
		lines[name] = screen.Sparkline(worths, low, high)
	}
	t.Extend(screen.Right("Trend"), lines)
	return t
}
