package screen

import (
	"iter"
	"slices"
	"strings"
)

// Column is a table's heading and its alignment.
type Column struct {
	heading string
	// figures are set to the right.
	figures bool
	// unbroken cells are wrapped only when nothing else helps.
	unbroken bool
}

// Left is a column of text, which is wrapped if the table is too wide.
func Left(heading string) Column { return Column{heading: heading} }

// Right is a column of figures, which are never broken.
func Right(heading string) Column { return Column{heading: heading, figures: true} }

// Whole keeps a column's cells on one line if it can: they are to be copied.
func (c Column) Whole() Column {
	c.unbroken = true
	return c
}

// Table is rows under headings. A column with nothing in it is left out.
type Table struct {
	columns []Column
	rows    [][]string
}

// NewTable starts a table.
func NewTable(columns ...Column) *Table { return &Table{columns: columns} }

// Row adds a row. Cells left off its end are empty.
func (t *Table) Row(cells ...string) {
	row := make([]string, len(t.columns))
	for i, cell := range cells {
		row[i] = Escape(cell)
	}
	t.rows = append(t.rows, row)
}

// fitted is a column that is shown, with the room that it gets.
type fitted struct {
	Column
	index, width int
	// whole is the least width that breaks no word, and least the least of all.
	whole, least int
}

const narrowest = 4

// Table writes a table that fits Width, unless its figures alone do not.
func (s *Screen) Table(t *Table) {
	if s.record != nil && len(t.rows) > 0 {
		s.record(t.block())
		return
	}
	columns, gap := t.fit()
	if len(columns) == 0 {
		return
	}
	s.render(columns, gap, t.wrapped(columns))
}

// Section writes a table after a blank line.
func (s *Screen) Section(t *Table) {
	s.Blank()
	s.Table(t)
}

// wrapped yields the headings, their rule and the rows, each cell broken to its width.
func (t *Table) wrapped(columns []*fitted) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		headings, rule := make([]string, len(columns)), make([]string, len(columns))
		for i, column := range columns {
			headings[i], rule[i] = Wrap(column.heading, column.width), strings.Repeat("-", column.width)
		}
		if slices.ContainsFunc(headings, func(h string) bool { return h != "" }) && (!yield(headings) || !yield(rule)) {
			return
		}
		for _, row := range t.rows {
			cells := make([]string, len(columns))
			for i, column := range columns {
				cells[i] = Wrap(row[column.index], column.width)
			}
			if !yield(cells) {
				return
			}
		}
	}
}

// fit shares out Width. It gives up, in this order: whole cells, the second
// space between columns, whole words.
func (t *Table) fit() (columns []*fitted, gap int) {
	for i := range t.columns {
		if column := t.measure(i); column != nil {
			columns = append(columns, column)
		}
	}
	whole := func(c *fitted) int { return c.whole }
	if narrow(columns, 2, whole) {
		return columns, 2
	}
	narrow(columns, 1, func(c *fitted) int { return c.least })
	return columns, 1
}

func (t *Table) measure(index int) *fitted {
	c := &fitted{Column: t.columns[index], index: index}
	c.heading = Escape(c.heading)
	for _, row := range t.rows {
		c.width = max(c.width, width(row[index]))
		c.whole = max(c.whole, widestWord(row[index]))
	}
	if c.width == 0 {
		return nil
	}
	c.least = narrowest
	if c.unbroken {
		c.whole = c.width
	}
	if c.figures {
		c.whole, c.least = c.width, max(c.width, narrowest)
	}
	c.width = min(max(c.width, width(c.heading)), Width)
	c.whole = min(max(c.whole, widestWord(c.heading)), Width/2)
	return c
}

func widestWord(text string) (widest int) {
	for word := range strings.FieldsSeq(text) {
		widest = max(widest, width(word))
	}
	return widest
}

// narrow takes room from the widest column that can spare it, until all fit.
func narrow(columns []*fitted, gap int, floor func(*fitted) int) (fits bool) {
	for {
		total, widest := -gap, (*fitted)(nil)
		for _, c := range columns {
			total += c.width + gap
			if c.width > floor(c) && (widest == nil || c.width > widest.width) {
				widest = c
			}
		}
		if total <= Width || widest == nil {
			return total <= Width
		}
		widest.width--
	}
}
