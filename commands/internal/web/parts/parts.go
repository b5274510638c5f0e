// Package parts makes the data for what the page and the report both show: tables, the
// lines of the story, and the charts of worth and prices. The modules in assets/parts draw it.
package parts

import "scrip/commands/internal/screen"

// Block is a paragraph, a heading, or a table whose first row has the headings.
type Block struct {
	Text    string   `json:"text,omitzero"`
	Heading bool     `json:"heading,omitzero"`
	Rows    [][]Cell `json:"rows,omitempty"`
}

// Cell is one cell of a table.
type Cell struct {
	Text   string `json:"text"`
	Figure bool   `json:"figure,omitzero"`
}

// Record gives a page what show would have put on a terminal.
func Record(show func(*screen.Screen)) (blocks []Block) {
	for _, recorded := range screen.Record(show) {
		blocks = append(blocks, BlockOf(recorded))
	}
	return blocks
}

// BlockOf is a recorded block as a page takes it.
func BlockOf(recorded screen.Block) Block {
	block := Block{Text: recorded.Text, Heading: recorded.Heading}
	for _, row := range recorded.Rows {
		cells := make([]Cell, len(row))
		for i, cell := range row {
			cells[i] = Cell(cell)
		}
		block.Rows = append(block.Rows, cells)
	}
	return block
}
