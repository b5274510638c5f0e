package draw

import (
	"math"
	"slices"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// zone is how the cells of one zone of a chart look. The letter is the one that
// the terminal's chart has.
type zone struct {
	name, letter string
	fill         colour
	meaning      string
}

// zones are in rising order of importance: the last that a cell lies in colours it.
var zones = []zone{
	{"split", "s", "#dfeedd", "beyond the split line"},
	{"bank", "k", "#e3def0", "the bank's own row"},
	{"yellow", "y", "#fbe98a", "not counted as certificates"},
	{"orange", "o", "#f6bd78", "also no holding limit"},
	{"brown", "b", "#cfa07a", "also several in a turn"},
	{"last_phase", "l", "#d5e6f5", "last phase only"},
	{"top", "t", "#b5d8b0", "the top price"},
	{"ends_game", "e", "#9fc5e8", "ends the game"},
	{"closes", "c", "#b9bcc0", "closes the company"},
}

const (
	cellWidth, cellHeight = 62, 66
	// cellSide is that of a hexagonal cell.
	cellSide = 42
)

// Chart draws a rail title's stock chart, with a part for the markers of each cell.
func Chart(p *projection.Position) (Picture, bool) {
	rail, ok := p.Railway()
	if !ok {
		return Picture{}, false
	}
	chart := rail.Chart()
	return newChartScene(chart).draw(chart, liveriesOf(p.Status())), true
}

// chartScene is what never changes on a stock chart.
type chartScene struct {
	printed []part
	corner  point
	// shift takes a cell to its place in the picture.
	shift point
}

func newChartScene(chart view.Chart) *chartScene {
	bounds := cellBox(chart.Cells[0].Cell, chart.Hexagonal)
	for _, c := range chart.Cells {
		bounds = bounds.union(cellBox(c.Cell, chart.Hexagonal))
	}
	shift := point{margin, margin}.minus(bounds.min)
	grid, frames := part{origin: shift}, part{origin: shift}
	for _, c := range chart.Cells {
		shape, face := cellShape(c.Cell, chart.Hexagonal)
		grid.add(priceCell(c, shape, face)...)
		if c.Par {
			frames.add(outline{shape, parPen})
		}
	}
	corner := bounds.max.plus(shift)
	corner.x = max(corner.x, 600)
	key, bottom := layKey(chartKey(chart), point{margin, corner.y + 14}, corner.x)
	return &chartScene{[]part{grid, frames, key}, point{corner.x, bottom}, shift}
}

// draw adds the markers.
func (s *chartScene) draw(chart view.Chart, colours liveries) Picture {
	parts := append(make([]part, 0, 1+len(s.printed)+len(chart.Cells)), s.printed...)
	parts = parts[:len(s.printed)+len(chart.Cells)]
	stacks := parts[len(s.printed):]
	for i, c := range chart.Cells {
		if len(c.Markers) > 0 {
			shape, face := cellShape(c.Cell, chart.Hexagonal)
			room := box{face.min.plus(point{3, 20}), face.max.minus(point{3, 2})}
			if c.Bonus > 0 {
				room.max.y -= 13
			}
			stacks[i] = part{origin: s.shift, marks: append(stack(c.Markers, colours, room), target{handle{cellKind, figure(i)}, shape})}
		}
	}
	return newPicture(s.corner, parts)
}

// cellShape is the outline of a cell, and the box in it that can be written on.
func cellShape(c view.Cell, hexagonal bool) (shape path, face box) {
	whole := cellBox(c, hexagonal)
	if hexagonal {
		return hexagon(whole.centre(), cellSide, 30), boxAround(whole.centre().minus(point{0, 5}), cellWidth, cellHeight-6)
	}
	return whole.path(), whole
}

const bonusGreen colour = "#17692d"

var parPen = pen{stroke: alarm, width: 2.5}

func cellBox(c view.Cell, hexagonal bool) box {
	row, column := float64(c[0]), float64(c[1])
	if hexagonal {
		width := cellSide * math.Sqrt(3)
		return boxAround(point{(column - row/2) * width, row * 1.5 * cellSide}, width, 2*cellSide)
	}
	return boxFrom(point{column * cellWidth, row * cellHeight}, cellWidth, cellHeight)
}

func priceCell(c view.ChartCell, shape path, face box) []mark {
	fill, letters := white, ""
	if c.Par {
		letters = "p"
	}
	for _, z := range zones {
		if slices.Contains(c.Zones, z.name) {
			fill, letters = z.fill, letters+z.letter
		}
	}
	price := text{at: point{face.centre().x, face.min.y + 11}, words: figure(c.Price), size: 15}.within(cellWidth - 24)
	marks := []mark{outline{shape, pen{fill: fill, stroke: rule, width: 1}}, price}
	if c.Bonus > 0 {
		marks = append(marks, text{at: point{face.centre().x, face.max.y - 9}, words: "+" + figure(c.Bonus), size: 12, bold: true, fill: bonusGreen})
	}
	if letters != "" {
		marks = append(marks, text{at: price.at.plus(point{price.width()/2 + 2, 1}), words: letters, size: 10, align: left, fill: faint})
	}
	return marks
}

// stack lays markers out in reading order, the top one first.
func stack(markers []events.Company, colours liveries, room box) (marks []mark) {
	columns := int(math.Ceil(math.Sqrt(float64(len(markers)) / 3)))
	rows := (len(markers) + columns - 1) / columns
	size := room.max.minus(room.min)
	width, height := size.x/float64(columns), min(20, size.y/float64(rows))
	for i, id := range markers {
		centre := room.min.plus(point{(float64(i%columns) + 0.5) * width, (float64(i/columns) + 0.5) * height})
		fill := colours.of(id)
		marks = append(marks,
			outline{boxAround(centre, width-1, height-1).path(), pen{fill: fill, stroke: ink, width: 1}},
			text{at: centre, words: string(id), size: 0.78 * height, bold: true, fill: fill.lettering()}.within(width-3))
	}
	return marks
}

func chartKey(chart view.Chart) []keyEntry {
	swatch := func(letter string, with pen) []mark {
		return []mark{outline{boxAround(point{}, 26, 18).path(), with}, text{words: letter, size: 11, fill: faint}}
	}
	key := []keyEntry{{swatch("p", parPen), "par"}}
	for _, z := range zones {
		if slices.ContainsFunc(chart.Cells, func(c view.ChartCell) bool { return slices.Contains(c.Zones, z.name) }) {
			key = append(key, keyEntry{swatch(z.letter, pen{fill: z.fill, stroke: rule, width: 1}), z.meaning})
		}
	}
	if slices.ContainsFunc(chart.Cells, func(c view.ChartCell) bool { return c.Bonus > 0 }) {
		key = append(key, keyEntry{[]mark{text{words: "+", size: 14, bold: true, fill: bonusGreen}}, "added to each run"})
	}
	return append(key, keyEntry{meaning: "The top marker of a stack comes first."})
}
