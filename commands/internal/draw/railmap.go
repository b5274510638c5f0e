package draw

import (
	"slices"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

// atlas is a title's maps, one under the other, with every hex drawn.
type atlas struct {
	grid  *hexGrid
	hexes []drawnHex
	// centres match hexes.
	centres  []point
	headings part
	// corner is the bottom right of all, and beside the top right of the last map.
	corner, beside point
}

func newAtlas(board view.Board, colours liveries) *atlas {
	n := len(board.Hexes)
	a := &atlas{grid: gridOf(board), hexes: make([]drawnHex, n), centres: make([]point, n)}
	var names []string
	bounds := map[string]box{}
	for i := range board.Hexes {
		h := &board.Hexes[i]
		a.hexes[i], a.centres[i] = drawHex(a.grid, h, colours), a.grid.centre(h)
		own := a.grid.bounds(a.centres[i])
		if others, known := bounds[h.Map]; known {
			own = own.union(others)
		} else {
			names = append(names, h.Map)
		}
		bounds[h.Map] = own
	}
	slices.Sort(names)
	for _, name := range names {
		corner := point{margin, a.corner.y + margin}
		if name != "" {
			a.headings.add(text{at: corner.plus(point{0, 10}), words: "The " + name + " map", size: 18, bold: true, align: left}.within(400))
			corner.y += 32
		}
		shift := corner.minus(bounds[name].min)
		for i := range a.centres {
			if a.hexes[i].Map == name {
				a.centres[i] = a.centres[i].plus(shift)
			}
		}
		end := bounds[name].max.plus(shift)
		a.corner, a.beside = point{max(a.corner.x, end.x), end.y}, point{end.x + margin, corner.y}
	}
	return a
}

// find is -1 for a hex that is not on the map.
func (a *atlas) find(id events.Hex) int {
	return slices.IndexFunc(a.hexes, func(h drawnHex) bool { return h.ID == id })
}

// borders has the marks between the hexes, which never change.
func (a *atlas) borders() (borders part) {
	for i, h := range a.hexes {
		// Both hexes of a border list it, and the first draws it.
		first := func(edge int) bool { return h.Neighbours[edge] == "" || h.ID < h.Neighbours[edge] }
		borders.add(moved(bordersOf(a.grid, h.Hex, first), a.centres[i])...)
		for _, edge := range h.Stubs {
			borders.add(moved(printedStub(a.grid.middle(edge), a.grid.middle(edge).times(0.8)), a.centres[i])...)
		}
	}
	return borders
}

// printedStub is a short piece of track, which a tile has to continue.
func printedStub(from, to point) []mark {
	return []mark{outline{line(from, to), pen{stroke: ink, width: 6}}}
}

func bordersOf(grid *hexGrid, h *view.Hex, wanted func(edge int) bool) (marks []mark) {
	for _, edge := range h.Impassable {
		if wanted(edge) {
			marks = append(marks, impassable(grid.side(edge))...)
		}
	}
	for _, edge := range h.GaugeChanges {
		if wanted(edge) {
			marks = append(marks, gaugeChange(grid.side(edge), grid.middle(edge))...)
		}
	}
	return marks
}

// phaseTable sets what a title's phases change beside its map, the present phase
// dark. Most titles have nothing for it.
func phaseTable(phases []view.Phase, now string, corner point) (table part, end point) {
	const row, first, narrowest, widest = 28, 56, 84, 200
	facts := phases[0].Facts
	if len(facts) == 0 {
		return part{}, point{}
	}
	table.origin = corner
	// Each column is as wide as its longest entry, within limits.
	edges := []float64{first}
	for i := range facts {
		column := float64(narrowest)
		for _, phase := range phases {
			if i < len(phase.Facts) {
				column = max(column, min(widest, text{words: phase.Facts[i].Value, size: 15}.width()+14))
			}
		}
		edges = append(edges, edges[i]+column)
	}
	width := edges[len(facts)]
	middle := func(i int) float64 { return (edges[i] + edges[i+1]) / 2 }
	room := func(i int) float64 { return edges[i+1] - edges[i] - 6 }
	table.add(text{at: point{first / 2, 18}, words: "Phase", size: 13, bold: true})
	for i, fact := range facts {
		table.add(moved(text{words: words.Capitalised(fact.Name), size: 13, bold: true}.wrapped(room(i)), point{middle(i), 18})...)
	}
	y := 38.0
	for _, phase := range phases {
		fill := white
		if phase.Name == now {
			fill = ink
		}
		cell := text{at: point{first / 2, y + row/2}, words: phase.Name, size: 15, fill: fill.lettering()}
		table.add(outline{boxFrom(point{0, y}, width, row).path(), pen{fill: fill, stroke: rule, width: 1}}, cell.within(first-6))
		for i, fact := range phase.Facts[:min(len(phase.Facts), len(facts))] {
			cell.at.x, cell.words = middle(i), fact.Value
			table.add(cell.within(room(i)))
		}
		y += row
	}
	return table, corner.plus(point{width, y})
}
