package draw

import (
	"math"
	"sync"

	"scrip/projection/view"
)

// A hex of a map has its corners hexSide from its centre, and its edges apothem.
const (
	hexSide = 60
	apothem = hexSide * 0.8660254037844386
)

// hexGrid is the way that the hexes of a map lie.
type hexGrid struct {
	flat bool
	// outward points from a hex's centre at each edge.
	outward     [6]point
	shape       path
	firstCorner degrees
	// foot is the corner that has the hex's id.
	foot point
	// spots are the places in a hex that a label may be centred on.
	spots []point
}

var (
	flatGrid   = sync.OnceValue(func() *hexGrid { return newHexGrid(true, 90) })
	pointyGrid = sync.OnceValue(func() *hexGrid { return newHexGrid(false, 120) })
)

func gridOf(board view.Board) *hexGrid {
	if board.Flat {
		return flatGrid()
	}
	return pointyGrid()
}

func newHexGrid(flat bool, firstEdge degrees) *hexGrid {
	g := &hexGrid{flat: flat, firstCorner: firstEdge + 30, shape: hexagon(point{}, hexSide, firstEdge+30), foot: point{0, 47}}
	if flat {
		g.foot = point{-18, 45}
	}
	for edge := range g.outward {
		g.outward[edge] = polar(1, firstEdge+60*degrees(edge))
	}
	const pitch = 5
	for y := -hexSide; y <= hexSide; y += pitch {
		for x := -hexSide; x <= hexSide; x += pitch {
			if p := (point{float64(x), float64(y)}); g.overhang(p, point{4, 4}) == 0 {
				g.spots = append(g.spots, p)
			}
		}
	}
	return g
}

// centre is where a hex lies on its map.
func (g *hexGrid) centre(h *view.Hex) point {
	if g.flat {
		return point{1.5 * hexSide * float64(h.X), apothem * float64(h.Y)}
	}
	return point{apothem * float64(h.X), 1.5 * hexSide * float64(h.Y)}
}

func (g *hexGrid) bounds(centre point) box {
	if g.flat {
		return boxAround(centre, 2*hexSide, 2*apothem)
	}
	return boxAround(centre, 2*apothem, 2*hexSide)
}

// middle is that of an edge.
func (g *hexGrid) middle(edge int) point { return g.outward[edge].times(apothem) }

// side is the line along an edge.
func (g *hexGrid) side(edge int) path {
	along := g.outward[edge].turned().times(hexSide / 2)
	return line(g.middle(edge).minus(along), g.middle(edge).plus(along))
}

// arc joins two edges and meets both at a right angle.
func (g *hexGrid) arc(from, to int) curve {
	a, b := g.middle(from), g.middle(to)
	handle := 0.385 * hexSide
	switch (to - from + 6) % 6 {
	case 3:
		return straight(a, b)
	case 2, 4:
		handle = 0.536 * hexSide
	}
	return curve{a, a.minus(g.outward[from].times(handle)), b.minus(g.outward[to].times(handle)), b}
}

// overhang is how far a box of some half size sticks out of the hex.
func (g *hexGrid) overhang(centre, half point) (most float64) {
	for _, n := range g.outward[:3] {
		if out := math.Abs(centre.x*n.x+centre.y*n.y) + half.x*math.Abs(n.x) + half.y*math.Abs(n.y) - apothem; out > most {
			most = out
		}
	}
	return most
}
