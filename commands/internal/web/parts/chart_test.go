package parts

import (
	"reflect"
	"strings"
	"testing"

	"scrip/commands/internal/tables"
	"scrip/events"
)

func TestACurveStepsBreaksAndGoesBelowZero(t *testing.T) {
	var prices chart
	one := func(name string, amount events.Money) []tables.Figure {
		return []tables.Figure{{Name: name, Amount: amount}}
	}
	for line, figures := range [][]tables.Figure{nil, one("A", 100), one("A", 100), one("A", -30), one("B", 0), one("A", 50)} {
		prices.add(events.Seq(line+1), figures, func(int) string { return "red" })
	}
	drawn := prices.plot("Prices", events.Currency{Before: "<"}, 6)
	curves := []Curve{
		{"A", "red", "none", []Reading{{2, "<100"}, {4, "-<30"}, {5, ""}, {6, "<50"}}},
		{"B", "red", "6 3", []Reading{{5, "<0"}, {6, ""}}},
	}
	if !reflect.DeepEqual(drawn.Curves, curves) {
		t.Errorf("got %v", drawn.Curves)
	}
	for _, want := range []string{`"M1 250H3V900H4M5 500H6"`, `"M4 750H5"`, `y="100.00%" dy="-4">-&lt;50<`, `y="0.00%" dy="-4">&lt;150<`} {
		if !strings.Contains(drawn.SVG, want) {
			t.Errorf("no %s in %s", want, drawn.SVG)
		}
	}
}
