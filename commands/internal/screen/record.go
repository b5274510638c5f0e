package screen

import (
	"bufio"
	"io"
	"slices"
)

// Block is a paragraph or a table that has not been laid out.
type Block struct {
	Text    string
	Heading bool
	// Rows is set for a table. The first has the headings.
	Rows [][]Cell
}

// Cell is one cell of a Block.
type Cell struct {
	Text   string
	Figure bool
}

// Record collects what show writes with Paragraph, Heading and Table, so that a page can
// have the same words and tables as a terminal.
func Record(show func(*Screen)) []Block {
	var blocks []Block
	show(&Screen{out: bufio.NewWriterSize(io.Discard, 1), record: func(b Block) { blocks = append(blocks, b) }})
	return blocks
}

// block is the table without its empty columns.
func (t *Table) block() Block {
	rows, width := make([][]Cell, 1+len(t.rows)), len(t.columns)
	cells := make([]Cell, len(rows)*width)
	for r := range rows {
		rows[r] = cells[r*width : r*width : (r+1)*width]
	}
	for i, column := range t.columns {
		if !slices.ContainsFunc(t.rows, func(row []string) bool { return row[i] != "" }) {
			continue
		}
		figure := column.figures
		rows[0] = append(rows[0], Cell{Escape(column.heading), figure})
		for r, row := range t.rows {
			rows[1+r] = append(rows[1+r], Cell{row[i], figure})
		}
	}
	return Block{Rows: rows}
}
