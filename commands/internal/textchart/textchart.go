// Package textchart draws a rail title's stock chart in characters: a grid, or
// hexagons as rows that each start half a cell further left.
package textchart

import (
	"slices"
	"strconv"
	"strings"

	"scrip/projection/view"
)

const par = "par"

// marks are the letters that follow a price, in the order of the legend.
var marks = []struct{ zone, letter, meaning string }{
	{par, "p", "par"},
	{"yellow", "y", "not counted as certificates"},
	{"orange", "o", "also no holding limit"},
	{"brown", "b", "also several in a turn"},
	{"last_phase", "l", "last phase only"},
	{"closes", "c", "closes the company"},
	{"ends_game", "e", "ends the game"},
}

// placed is a cell with its text, and the column of characters where it starts.
type placed struct {
	view.ChartCell
	text  string
	start int
}

// Draw gives the lines of a chart, with each marker under its price, and a legend.
// What does not fit the width goes on below, and so does a bank's own row.
func Draw(chart view.Chart, width int) (lines []string, legend string) {
	var companies, bank []view.ChartCell
	for _, c := range chart.Cells {
		if in(c, "bank") {
			bank = append(bank, c)
		} else {
			companies = append(companies, c)
		}
	}
	lines = drawBands(place(companies, chart.Hexagonal), width)
	if len(bank) > 0 {
		lines = append(lines, "", "The bank's own row, in two halves:")
		lines = append(lines, drawBands(place(halved(bank), false), width)...)
	}
	return lines, explain(chart)
}

// halved puts the second half of a row under the first.
func halved(row []view.ChartCell) []view.ChartCell {
	half := (len(row) + 1) / 2
	for i := range row {
		row[i].Cell = view.Cell{i / half, i % half}
	}
	return row
}

func drawBands(cells []placed, width int) (lines []string) {
	for len(cells) > 0 {
		left := slices.MinFunc(cells, func(a, b placed) int { return a.start - b.start }).start
		var band, rest []placed
		for _, c := range cells {
			if c.start == left || c.start-left+c.width() <= width {
				c.start -= left
				band = append(band, c)
			} else {
				rest = append(rest, c)
			}
		}
		if lines, cells = append(lines, drawBand(band)...), rest; len(rest) > 0 {
			lines = append(lines, "", continuation(band, rest))
		}
	}
	return lines
}

// continuation heads the cells that did not fit. If they are the end of a single
// row, nothing else would tell which.
func continuation(band, rest []placed) string {
	if row := rest[0].Cell[0]; row == rest[len(rest)-1].Cell[0] {
		for _, c := range slices.Backward(band) {
			if c.Cell[0] == row {
				return "After " + c.text + ", its row goes on:"
			}
		}
	}
	return "and further right:"
}

func in(c view.ChartCell, zone string) bool {
	return zone == par && c.Par || slices.Contains(c.Zones, zone)
}

func (c placed) width() int {
	width := len(c.text)
	for _, marker := range c.Markers {
		width = max(width, len([]rune(marker)))
	}
	return width
}

func place(chart []view.ChartCell, hexagonal bool) []placed {
	cells, widths := make([]placed, len(chart)), []int{0}
	for i, c := range chart {
		cells[i] = placed{ChartCell: c, text: strconv.FormatInt(int64(c.Price), 10)}
		for _, mark := range marks {
			if in(c, mark.zone) {
				cells[i].text += mark.letter
			}
		}
		if c.Bonus > 0 {
			cells[i].text += "+" + strconv.FormatInt(int64(c.Bonus), 10)
		}
		for len(widths) <= c.Cell[1] {
			widths = append(widths, 0)
		}
		widths[c.Cell[1]] = max(widths[c.Cell[1]], cells[i].width()+1)
	}
	half := (slices.Max(widths) + 1) / 2
	for i := range cells {
		row, column := cells[i].Cell[0], cells[i].Cell[1]
		if cells[i].start = half * (2*column - row); !hexagonal {
			cells[i].start = 0
			for _, width := range widths[:column] {
				cells[i].start += width
			}
		}
	}
	return cells
}

// drawBand draws cells that come row by row, each from left to right.
func drawBand(cells []placed) (lines []string) {
	var top int
	for i, c := range cells {
		newRow := i == 0 || cells[i-1].Cell[0] != c.Cell[0]
		if newRow {
			top = len(lines)
		}
		for len(lines) <= top+len(c.Markers) {
			lines = append(lines, "")
		}
		if !newRow && in(c.ChartCell, "split") && !in(cells[i-1].ChartCell, "split") {
			lines[top] = padded(lines[top], c.start-1) + "|"
		}
		lines[top] = padded(lines[top], c.start) + c.text
		for depth, marker := range c.Markers {
			lines[top+1+depth] = padded(lines[top+1+depth], c.start) + string(marker)
		}
	}
	return lines
}

func padded(line string, width int) string {
	return line + strings.Repeat(" ", max(0, width-len([]rune(line))))
}

func explain(chart view.Chart) string {
	has := func(zone string) bool {
		return slices.ContainsFunc(chart.Cells, func(c view.ChartCell) bool { return in(c, zone) })
	}
	var parts []string
	for _, mark := range marks {
		if has(mark.zone) {
			parts = append(parts, mark.letter+": "+mark.meaning)
		}
	}
	if slices.ContainsFunc(chart.Cells, func(c view.ChartCell) bool { return c.Bonus > 0 }) {
		parts = append(parts, "+: added to each run")
	}
	if has("split") {
		parts = append(parts, "|: the split line")
	}
	return strings.Join(parts, "; ") + "."
}
