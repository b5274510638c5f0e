package raster

import (
	"math"

	"scrip/commands/internal/draw"
)

func distance(a, b draw.Point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

func heading(a, b draw.Point) float64 { return math.Atan2(b.Y-a.Y, b.X-a.X) }

func toward(a, b draw.Point, t float64) draw.Point {
	return draw.Point{X: a.X + t*(b.X-a.X), Y: a.Y + t*(b.Y-a.Y)}
}

// stroked gives the polygons that cover a shape's edge, one for each line or dash.
func stroked(s draw.Shape) (polygons [][]draw.Point) {
	for _, whole := range s.Lines {
		for _, line := range dashed(whole, s.Dash) {
			if edge := outlineOf(line, s.Width/2, s.Round); edge != nil {
				polygons = append(polygons, edge)
			}
		}
	}
	return polygons
}

// outlineOf goes out along one side of a line and back along the other.
func outlineOf(line []draw.Point, radius float64, round bool) (edge []draw.Point) {
	var way []draw.Point
	for i, at := range line {
		if i == 0 || distance(way[len(way)-1], at) > 1e-3 {
			way = append(way, at)
		}
	}
	last := len(way) - 1
	if last < 1 {
		return nil
	}
	round = round || distance(way[0], way[last]) < 1e-3
	for i := last - 1; i > 0; i-- {
		way = append(way, way[i])
	}
	for i, at := range way {
		from := heading(way[(i+len(way)-1)%len(way)], at)
		turn := math.Remainder(heading(at, way[(i+1)%len(way)])-from, 2*math.Pi)
		end := i == 0 || i == last
		if end {
			turn = math.Pi
		}
		side := func(angle float64) draw.Point {
			sin, cos := math.Sincos(angle)
			return draw.Point{X: at.X + radius*sin, Y: at.Y - radius*cos}
		}
		// The outer side of a bend is an arc. The inner side goes by way of the line itself, so that it leaves no notch.
		if turn < 0 {
			edge = append(edge, side(from), at, side(from+turn))
			continue
		}
		steps := 1
		if turn > 0 && (round || !end) {
			steps = int(math.Ceil(turn / 0.3))
		}
		for step := 0; step <= steps; step++ {
			edge = append(edge, side(from+turn*float64(step)/float64(steps)))
		}
	}
	return edge
}

// dashed cuts a line into its dashes.
func dashed(line []draw.Point, pattern [2]float64) (dashes [][]draw.Point) {
	if pattern[1] == 0 {
		return [][]draw.Point{line}
	}
	at, dash := line[0], line[:1:1]
	// Phase is 0 in a dash and 1 in a gap, and left is what remains of that.
	phase, left := 0, pattern[0]
	for _, to := range line[1:] {
		for distance(at, to) > left {
			at = toward(at, to, left/distance(at, to))
			if phase == 0 {
				dashes = append(dashes, append(dash, at))
			}
			dash, phase, left = []draw.Point{at}, 1-phase, pattern[1-phase]
		}
		at, dash, left = to, append(dash, to), left-distance(at, to)
	}
	if phase == 0 {
		dashes = append(dashes, dash)
	}
	return dashes
}
