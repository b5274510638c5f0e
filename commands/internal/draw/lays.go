package draw

import (
	"fmt"
	"math"
	"slices"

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
		parts = append(parts, part{origin: at.plus(point{size.x / 2, size.y}), marks: []mark{
			text{at: point{0, 16}, words: heading, size: 18, bold: true}.within(size.x),
			text{at: point{0, 37}, words: detail, size: 14, fill: faint}.within(size.x),
		}})
		corner = point{margin + pitch.x*float64(columns-1) + size.x, at.y + size.y + 46}
	}
	panel(0, &hex.Hex, "As it is", tileWords(hex.Face))
	for i, lay := range hex.Lays {
		heading, detail := tileWords(lay.Face), "free"
		if lay.Move != "" {
			heading = "scrip " + lay.Move
		}
		if lay.Cost > 0 {
			detail = "costs " + status.Currency.Format(lay.Cost)
		}
		panel(i+1, withFace(hex.Hex, lay.Result), heading, detail)
	}
	key, bottom := layKey(railKey(rail), point{margin, corner.y + 14}, corner.x)
	return newPicture(point{corner.x, bottom}, append(parts, key))
}

// Placings draws a hex alone with each tile that fits it, in the order of hex.Lays.
// The hex is in the middle of each picture, at the size that it has on the map.
func Placings(p *projection.Position, hex view.HexOptions) []Markup {
	rail, _ := p.Railway()
	grid, colours := gridOf(rail.Board()), liveriesOf(p.Status())
	pictures := make([]Markup, len(hex.Lays))
	for i, lay := range hex.Lays {
		pictures[i] = drawHex(grid, withFace(hex.Hex, lay.Result), colours).alone()
	}
	return pictures
}

// Manifest draws each tile of a game as it lies in the box, in the order of Railway.Tiles.
func Manifest(rail projection.Railway) (pictures []Markup) {
	grid := gridOf(rail.Board())
	for _, tile := range rail.Tiles() {
		pictures = append(pictures, drawHex(grid, &view.Hex{Face: tile.Face}, nil).alone())
	}
	return pictures
}

func (d drawnHex) alone() Markup {
	const size = 2*hexSide + 4
	marks := slices.DeleteFunc(append(d.ground, d.top...), func(m mark) bool { _, ok := m.(target); return ok })
	return Picture{Width: size, Height: size, parts: []part{{origin: point{size / 2, size / 2}, marks: marks}}}.Markup()
}

// withFace is a hex after a tile has been laid on it.
func withFace(h view.Hex, face view.Face) *view.Hex {
	if face.Tile != h.Tile {
		h.NextCost, h.BlockedBy = 0, ""
	}
	h.Face = face
	return &h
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
		grounds, tops = append(grounds, part{origin: at, marks: h.ground}), append(tops, part{origin: at, marks: h.top})
		borders = append(borders, part{origin: at, marks: bordersOf(a.grid, h.Hex, func(int) bool { return true })})
	}
	for edge, id := range middle.Neighbours {
		if i := a.find(id); i >= 0 {
			add(a.hexes[i], at.plus(a.grid.middle(edge).times(2)))
		}
	}
	add(middle, at)
	frame := part{origin: at, marks: []mark{outline{a.grid.shape, pen{stroke: ink, width: 2.5}}}}
	return append(append(append(grounds, frame), borders...), tops...)
}
