package textchart

import (
	"strings"
	"testing"

	"scrip/events"
	"scrip/projection/view"
)

func TestDraw(t *testing.T) {
	cell := func(row, column int, price events.Money, zones ...string) view.ChartCell {
		return view.ChartCell{Cell: view.Cell{row, column}, Price: price, Zones: zones}
	}
	grid := []view.ChartCell{
		cell(0, 0, 60, "yellow"),
		{Cell: view.Cell{0, 1}, Price: 67, Par: true, Markers: []events.Company{"NYNH", "PRR"}},
		cell(0, 2, 100, "ends_game"),
		cell(1, 1, 50),
	}
	const gridLegend = "p: par; y: not counted as certificates; e: ends the game."
	for name, c := range map[string]struct {
		chart        view.Chart
		width        int
		want, legend string
	}{
		"markers stack under their price, and widen its column": {view.Chart{Cells: grid}, 80, `
60y 67p  100e
    NYNH
    PRR
    50`, gridLegend},
		"what does not fit goes on below": {view.Chart{Cells: grid}, 8, `
60y 67p
    NYNH
    PRR
    50

After 67p, its row goes on:
100e`, gridLegend},
		"several rows go on together": {view.Chart{Cells: grid}, 3, `
60y

and further right:
67p
NYNH
PRR
50

After 67p, its row goes on:
100e`, gridLegend},
		"a bank's long row stands apart": {view.Chart{Cells: []view.ChartCell{
			cell(0, 0, 60, "yellow"), cell(1, 0, 70, "bank"), cell(1, 1, 80, "bank"),
			{Cell: view.Cell{1, 2}, Price: 90, Zones: []string{"bank"}, Markers: []events.Company{"BOE"}},
		}}, 8, `
60y

The bank's own row, in two halves:
70  80
90
BOE`, "y: not counted as certificates."},
		"rows of hexagons are offset by half a cell": {view.Chart{Hexagonal: true, Cells: []view.ChartCell{
			cell(0, 0, 100), cell(0, 1, 110, "split"), cell(1, 0, 90), cell(1, 1, 95),
		}}, 80, `
  100|110
90  95`, "|: the split line."},
	} {
		lines, legend := Draw(c.chart, c.width)
		if got := "\n" + strings.Join(lines, "\n"); got != c.want || legend != c.legend {
			t.Errorf("%s: got%s\n%s\nwant%s\n%s", name, got, legend, c.want, c.legend)
		}
	}
}
