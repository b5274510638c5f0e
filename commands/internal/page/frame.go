package page

import (
	"fmt"
	"strings"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/screen"
	"scrip/events"
)

// Frame is the game after one line.
type Frame struct {
	Seq   events.Seq
	Round string
	// Chart has no parts in a game without a stock chart.
	Board, Chart draw.Markup
	// Next says who is to play.
	Next          string
	Tables        []screen.Block
	Prices, Worth []Figure
}

// Add takes the next line's frame.
func (p *Page) Add(f Frame) {
	if len(p.rounds) == 0 || p.rounds[len(p.rounds)-1].Name != f.Round {
		p.rounds = append(p.rounds, round{f.Seq, f.Round})
	}
	p.film.show("board", p.film.picture(f.Board))
	p.film.show("chart", p.film.picture(f.Chart))
	p.film.show("next", p.film.blocks([]screen.Block{{Text: f.Next}}))
	p.film.show("tables", p.film.blocks(f.Tables))
	p.prices.add(f.Seq, f.Prices)
	p.worth.add(f.Seq, f.Worth)
}

// picture cuts a picture into pieces. Its parts have their text escaped already.
func (f *film) picture(p draw.Markup) (pieces []piece) {
	if p.Parts == nil {
		return nil
	}
	pieces = append(pieces, f.markup(fmt.Sprintf(`<svg viewBox="0 0 %d %d">`, p.Width, p.Height)))
	for _, part := range p.Parts {
		if part != "" {
			pieces = append(pieces, f.markup(part))
		}
	}
	return append(pieces, f.markup("</svg>"))
}

// blocks cuts tables into rows, since a move changes few of them.
func (f *film) blocks(blocks []screen.Block) (pieces []piece) {
	for _, b := range blocks {
		switch {
		case b.Rows != nil:
			pieces = append(pieces, f.markup(`<div class="wide"><table>`), f.row("headings", b.Rows[0]))
			for _, row := range b.Rows[1:] {
				pieces = append(pieces, f.row("row", row))
			}
			pieces = append(pieces, f.markup("</table></div>"))
		case b.Heading:
			pieces = append(pieces, f.row("heading", []screen.Cell{{Text: b.Text}}))
		default:
			pieces = append(pieces, f.row("paragraph", []screen.Cell{{Text: b.Text}}))
		}
	}
	return pieces
}

// row runs one of the templates in blocks.html, unless it has on the same cells.
func (f *film) row(name string, cells []screen.Cell) piece {
	key := []byte(name)
	for _, cell := range cells {
		// No cell holds a control character.
		separator := byte('\n')
		if cell.Figure {
			separator = '\t'
		}
		key = append(append(key, separator), cell.Text...)
	}
	return f.piece(string(key), func() string {
		var html strings.Builder
		_ = templates().ExecuteTemplate(&html, name, cells) // Strings written to memory cannot fail.
		return html.String()
	})
}
