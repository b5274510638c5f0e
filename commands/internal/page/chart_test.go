package page

import (
	"reflect"
	"testing"

	"scrip/events"
)

func TestACurveStepsBreaksAndGoesBelowZero(t *testing.T) {
	p := &Page{Currency: events.Currency{Before: "$"}, Log: make([]Line, 6)}
	for line, figures := range [][]Figure{nil, {{"A", 100, "red"}}, {{"A", 100, "red"}}, {{"A", -30, "red"}}, {{"B", 0, "red"}}, {{"A", 50, "red"}}} {
		p.prices.add(events.Seq(line+1), figures)
	}
	drawn := p.prices.plot("Prices", p)
	levels := []tick{{"-$50", "100.00%"}, {"$0", "75.00%"}, {"$50", "50.00%"}, {"$100", "25.00%"}, {"$150", "0.00%"}}
	curves := []curve{
		{"A", "red", "none", "M1 250H3V900H4M5 500H6", []reading{{2, "$100"}, {4, "-$30"}, {5, ""}, {6, "$50"}}},
		{"B", "red", "6 3", "M4 750H5", []reading{{5, "$0"}, {6, ""}}},
	}
	if !reflect.DeepEqual(drawn.Levels, levels) || !reflect.DeepEqual(drawn.Curves, curves) {
		t.Errorf("got %v\nand %v", drawn.Levels, drawn.Curves)
	}
}
