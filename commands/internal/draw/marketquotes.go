package draw

// These are the sizes of the table of quotations: the widths of its first column and of
// the others, and the heights of its head and of a row.
const quotesFirst, quotesColumn, quotesHead, quotesRow = 46, 52, 73, 21

func (m *market) quotesWidth() float64 { return quotesFirst + quotesColumn*float64(len(m.Stocks)) }

// rowTop is how far down the table a row begins.
func (m *market) rowTop(n int) float64 {
	return quotesHead + quotesRow*float64(len(m.Stocks[0].Ladder)-1-n)
}

// quotations draws the price of each stock in each row, the highest row on top.
// The indicator goes between the ruled table and the figures.
func (m *market) quotations(corner point) (ruled, figures part, end point) {
	const first, column, head, row = quotesFirst, quotesColumn, quotesHead, quotesRow
	rows, width, top := len(m.Stocks[0].Ladder), m.quotesWidth(), m.rowTop
	ruled, figures = part{origin: corner}, part{origin: corner}
	ruled.add(outline{boxFrom(point{0, head}, width, row*float64(rows)).path(), pen{fill: white, stroke: rule, width: 1}})
	figures.add(text{at: point{first / 2, head - 34}, words: "pays", size: 12, fill: faint}, text{at: point{first / 2, head - 11}, words: "row", size: 12, fill: faint})
	for n := range rows {
		if n%5 == 0 {
			ruled.add(outline{boxFrom(point{0.5, top(n)}, width-1, row).path(), pen{fill: "#e9eaec"}})
		}
		figures.add(text{at: point{first - 10, top(n) + row/2.0}, words: figure(n), size: 12, align: right, fill: faint})
	}
	for i, quote := range m.Stocks {
		_, fill := m.stock(quote.ID)
		x := first + column*float64(i)
		ruled.add(outline{boxFrom(point{x, 0}, column, head).path(), pen{fill: fill, stroke: rule, width: 1}})
		figures.add(
			text{at: point{x + column/2, 16}, words: string(quote.ID), size: 13, bold: true}.within(column-4),
			text{at: point{x + column/2, head - 34}, words: m.Currency.Format(quote.Dividend), size: 13}.within(column-4))
		for n, price := range quote.Ladder {
			figures.add(text{at: point{x + column - 11, top(n) + row/2.0}, words: figure(price), size: 14, align: right}.within(column - 13))
		}
	}
	return ruled, figures, corner.plus(point{width, top(-1)})
}

func (m *market) indicator(corner point) part {
	return part{corner.plus(point{0, m.rowTop(m.Indicator)}), []mark{
		outline{boxFrom(point{}, m.quotesWidth(), quotesRow).path(), pen{fill: "#ffe066", stroke: ink, width: 2}},
		outline{arrowhead(point{14, quotesRow / 2.0}, point{14, 0}, quotesRow), pen{fill: ink}},
	}, handle{pieceKind, "indicator"}}
}
