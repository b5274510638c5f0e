package screen

import "strings"

// Sparkline draws a bar for each value, the shortest at low and the tallest at
// high. A nil value leaves a gap.
func Sparkline[T ~int64](values []*T, low, high T) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	var line strings.Builder
	for _, value := range values {
		switch {
		case value == nil:
			line.WriteByte(' ')
		case low == high:
			line.WriteRune(bars[0])
		default:
			part := float64(*value-low) / float64(high-low)
			line.WriteRune(bars[int(part*float64(len(bars)-1)+0.5)])
		}
	}
	return line.String()
}

// BarsThatFit is how long a Sparkline could be in one more column, with nothing
// wrapped. In some East Asian terminals a bar is two columns wide.
func (t *Table) BarsThatFit() int {
	spare := Width
	for i := range t.columns {
		if column := t.measure(i); column != nil {
			spare -= column.width + 2
		}
	}
	return spare / width("█")
}

// Extend adds a column. A row gets the cell that is listed under its first.
func (t *Table) Extend(column Column, cells map[string]string) {
	t.columns = append(t.columns, column)
	for i, row := range t.rows {
		t.rows[i] = append(row, Escape(cells[row[0]]))
	}
}
