package draw

// quotations draws the price of each stock in each row, the highest row on top.
// Its parts are the ruled table, the indicator, and the figures over that.
func (m *market) quotations(corner point) (parts []part, end point) {
	const first, column, head, row = 46, 52, 73, 21
	rows := len(m.Stocks[0].Ladder)
	width := first + column*float64(len(m.Stocks))
	top := func(n int) float64 { return head + row*float64(rows-1-n) }
	ruled, figures := part{origin: corner}, part{origin: corner}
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
	indicator := part{corner.plus(point{0, top(m.Indicator)}), []mark{
		outline{boxFrom(point{}, width, row).path(), pen{fill: "#ffe066", stroke: ink, width: 2}},
		outline{arrowhead(point{14, row / 2.0}, point{14, 0}, row), pen{fill: ink}},
	}, handle{pieceKind, "indicator"}}
	return []part{ruled, indicator, figures}, corner.plus(point{width, top(-1)})
}
