package draw

import (
	"fmt"
	"math"

	"scrip/projection"
	"scrip/projection/view"
)

// Lays draws a hex among its neighbours: as it is, and then with each tile that fits it.
func Lays(p *projection.Position, hex view.HexOptions) Picture {
	rail, _ := p.Railway()
	status := p.Status()
	colours := liveriesOf(status)
	a := newAtlas(rail.Board(), colours)
	size := point{6 * apothem, 5 * hexSide}
	if a.grid.flat {
		size = point{size.y, size.x}
	}
	pitch := size.plus(point{margin, 66})
	columns := min(4, max(2, int(math.Ceil(math.Sqrt(float64(len(hex.Lays)+1))))))
	var parts []part
	var corner point
	panel := func(i int, h *view.Hex, heading, detail string) {
		at := point{margin + pitch.x*float64(i%columns), margin + pitch.y*float64(i/columns)}
		parts = append(parts, a.surround(drawHex(a.grid, h, colours), at.plus(size.times(0.5)))...)
		parts = append(parts, part{at.plus(point{size.x / 2, size.y}), []mark{
			text{at: point{0, 16}, words: heading, size: 18, bold: true}.within(size.x),
			text{at: point{0, 37}, words: detail, size: 14, fill: faint}.within(size.x),
		}})
		corner = point{margin + pitch.x*float64(columns-1) + size.x, at.y + size.y + 46}
	}
	panel(0, &hex.Hex, "As it is", tileWords(hex.Face))
	for i, lay := range hex.Lays {
		after := hex.Hex
		if after.Face = lay.Result; after.Tile != hex.Tile {
			after.NextCost, after.BlockedBy = 0, ""
		}
		heading, detail := tileWords(lay.Face), "free"
		if lay.Move != "" {
			heading = "scrip " + lay.Move
		}
		if lay.Cost > 0 {
			detail = "costs " + status.Currency.Format(lay.Cost)
		}
		panel(i+1, &after, heading, detail)
	}
	key, bottom := layKey(railKey(rail), point{margin, corner.y + 14}, corner.x)
	return newPicture(point{corner.x, bottom}, append(parts, key))
}

func tileWords(f view.Face) string {
	if f.Tile == "" {
		return "no tile"
	}
	return fmt.Sprintf("tile %s, rotation %d", f.Tile, f.Rotation)
}

// surround draws a hex in a frame at a point, with its neighbours as they are.
func (a *atlas) surround(middle drawnHex, at point) []part {
	var grounds, borders, tops []part
	add := func(h drawnHex, at point) {
		grounds, tops = append(grounds, part{at, h.ground}), append(tops, part{at, h.top})
		borders = append(borders, part{at, bordersOf(a.grid, h.Hex, func(int) bool { return true })})
	}
	for edge, id := range middle.Neighbours {
		if i := a.find(id); i >= 0 {
			add(a.hexes[i], at.plus(a.grid.middle(edge).times(2)))
		}
	}
	add(middle, at)
	frame := part{at, []mark{outline{a.grid.shape, pen{stroke: ink, width: 2.5}}}}
	return append(append(append(grounds, frame), borders...), tops...)
}
