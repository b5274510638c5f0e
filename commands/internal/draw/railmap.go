package draw

import (
	"scrip/projection"
	"scrip/projection/view"
)

func railMap(rail projection.Railway, _ view.Status) Picture {
	board := rail.Board()
	var parts []part
	var corner point
	for _, h := range board.Hexes {
		at, first := point{float64(h.X+3) * 52, float64(h.Y+1) * 90}, degrees(30)
		if board.Flat {
			at, first = point{float64(h.X+1) * 90, float64(h.Y+3) * 52}, 0
		}
		corner = point{max(corner.x, at.x+60), max(corner.y, at.y+60)}
		parts = append(parts, part{at, []mark{outline{hexagon(point{}, 60, first), pen{fill: white, stroke: rule, width: 1}}, text{words: string(h.ID) + " " + string(h.Tile), size: 14}}})
	}
	return newPicture(corner, parts)
}
