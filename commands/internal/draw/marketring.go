package draw

import (
	"scrip/events"
	"scrip/projection/view"
)

const (
	squareSize = 88
	// usualSide is the side of a ring that has room in its middle for meetings and jobs.
	usualSide = 12
)

// ring is squares around a rectangle, clockwise from its top left corner.
type ring struct {
	// side is the steps from corner to corner. Squares that do not fill all four leave a gap.
	side int
}

func newRing(squares int) ring { return ring{max(2, (squares+3)/4)} }

func (r ring) bounds() box {
	return boxFrom(point{margin, margin}, squareSize*float64(r.side+1), squareSize*float64(r.side+1))
}

func (r ring) middle() box { return boxAround(r.bounds().centre(), middleSize, middleSize) }

// onward is the way from a square to the next.
func (r ring) onward(n events.Square) point {
	return [4]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[int(n)/r.side%4]
}

func (r ring) centre(n events.Square) point {
	side := float64(r.side)
	corner := [4]point{{0, 0}, {side, 0}, {side, side}, {0, side}}[int(n)/r.side%4]
	cell := corner.plus(r.onward(n).times(float64(int(n) % r.side)))
	return cell.plus(point{0.5, 0.5}).times(squareSize).plus(point{margin, margin})
}

// square has what it is on top, room for pieces, and at its foot its number, what
// it does to the indicator, and the way out.
func (m *market) square(s view.Square) []mark {
	const half, band = squareSize / 2, 29
	name, fill, terms := "", colour("#d9dbde"), ""
	if s.Stock != "" {
		var quote view.Quote
		quote, fill = m.stock(s.Stock)
		name = quote.Name
	}
	switch s.Kind {
	case "start":
		name, terms = "Start", "fee "+m.Currency.Format(s.Fee)
	case "broker":
		name, terms = "Broker's fee", m.Currency.Format(s.FeePerShare)+" a share"
	case "sell_all":
		terms = "sell all"
	case "entrance":
		terms = "meeting"
	}
	if s.Limit > 0 {
		if terms != "" {
			terms += ", "
		}
		terms += "buy " + figure(s.Limit)
	}
	marks := []mark{
		outline{boxAround(point{}, squareSize, squareSize).path(), pen{fill: white}},
		outline{boxFrom(point{-half, -half}, squareSize, band).path(), pen{fill: fill}},
		outline{boxAround(point{}, squareSize, squareSize).path(), pen{stroke: ink, width: 1}},
		target{handle{squareKind, figure(s.Number)}, boxAround(point{}, squareSize, squareSize).path()},
		text{at: point{-half + 4, 35}, words: figure(s.Number), size: 13, bold: true, align: left},
	}
	marks = append(marks, moved(text{words: name, size: 12.5, bold: true}.wrapped(squareSize-6), point{0, band/2.0 - half})...)
	if terms != "" {
		marks = append(marks, text{at: point{0, -8}, words: terms, size: 12}.within(squareSize-6))
	}
	marks = append(marks, moved(indicatorMove(s.Move), point{-4, 35})...)
	marks = append(marks, moved(m.wayOut(s), point{half - 11, 33})...)
	return moved(marks, m.ring.centre(s.Number))
}

func indicatorMove(rows int) []mark {
	switch {
	case rows > 0:
		return []mark{text{words: "+" + figure(rows), size: 13, bold: true, fill: "#1b6b2a"}.within(36)}
	case rows < 0:
		return []mark{text{words: "−" + figure(-rows), size: 13, bold: true, fill: alarm}.within(36)}
	}
	return nil
}

func (m *market) wayOut(s view.Square) []mark {
	count := events.Square(len(m.Board.Squares))
	onward, back := m.ring.onward(s.Number), m.ring.onward((s.Number+count-1)%count).times(-1)
	switch s.Leave {
	case "cw":
		return arrow(onward)
	case "ccw":
		return arrow(back)
	}
	return append(arrow(onward), outline{arrowhead(back.times(9), back.times(7), 9), pen{fill: white, stroke: ink, width: 1.2}})
}

func arrow(way point) []mark {
	return []mark{
		outline{line(way.times(-7), way.times(3)), pen{stroke: ink, width: 2}},
		outline{arrowhead(way.times(9), way.times(8), 10), pen{fill: ink}},
	}
}

func squareKey() []keyEntry {
	east := point{1, 0}
	hollow := outline{arrowhead(east.times(-9), east.times(-7), 9), pen{fill: white, stroke: ink, width: 1.2}}
	return []keyEntry{
		{indicatorMove(2), "A landing moves the indicator by so many rows."},
		{arrow(east), "A piece leaves the square this way."},
		{append(arrow(east), hollow), "An odd throw goes the black way, an even one the white."},
		{[]mark{disc{point{}, 8, pen{fill: white, stroke: ink, width: 1.2}}, pointer(east, 8)}, "In a meeting, a piece points the way that it is going."},
	}
}
