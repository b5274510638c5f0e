package draw

import (
	"slices"

	"scrip/projection/view"
)

// tag is a few letters on a rounded plate.
func tag(words string, fill colour) sign {
	t := text{words: words, size: 11, bold: true, fill: fill.lettering()}.within(52)
	size := point{max(18, t.width()+6), 15}
	return sign{[]mark{outline{boxAround(point{}, size.x, size.y).rounded(5), pen{fill: fill, stroke: ink, width: 0.8}}, t}, size}
}

// valueBadge is starred if there is more to a stop than its present value. The key then says what.
func valueBadge(stop view.Stop) sign {
	if starred(stop) {
		return tag(figure(stop.Value)+"*", white)
	}
	return tag(figure(stop.Value), white)
}

func starred(stop view.Stop) bool { return len(stop.Values) > 0 || stop.Diesel > 0 || stop.Terminal }

// offboardValues sets each value under the phase that it starts in, the present one dark.
func offboardValues(stop view.Stop, rows int) sign {
	steps := slices.Clone(stop.Values)
	if stop.Diesel > 0 {
		if len(steps) == 0 {
			steps = append(steps, view.PhaseValue{Value: stop.Value})
		}
		steps = append(steps, view.PhaseValue{Phase: "diesel", Value: stop.Diesel})
	}
	switch {
	case len(steps) > 0:
	case stop.Port:
		return tag("port "+figure(stop.Value), white)
	default:
		return tag(figure(stop.Value), white)
	}
	const height = 25
	columns := (len(steps) + rows - 1) / rows
	width := min(24, 70/float64(columns))
	s := sign{size: point{width * float64(columns), height * float64(rows)}}
	for i, step := range steps {
		at, fill := point{(float64(i%columns) + 0.5) * width, (float64(i/columns) + 0.5) * height}.minus(s.size.times(0.5)), white
		if step.Value == stop.Value && i < max(1, len(stop.Values)) {
			fill = ink
		}
		s.marks = append(s.marks,
			outline{boxAround(at, width, height).path(), pen{fill: fill, stroke: ink, width: 0.8}},
			text{at: at.plus(point{0, -6.5}), words: step.Phase, size: 8, fill: fill.lettering()}.within(width-2),
			text{at: at.plus(point{0, 4.5}), words: figure(step.Value), size: 11.5, bold: true, fill: fill.lettering()}.within(width-3))
	}
	return s
}

// terrainSign is a picture for each kind of terrain, then the cost.
func terrainSign(kinds []string, cost string, ground colour) sign {
	const pitch = 17
	price := text{words: cost, size: 12, align: left, halo: ground}
	s := sign{size: point{pitch*float64(len(kinds)) + price.width(), 13}}
	if len(kinds) == 0 {
		price.words = "cost " + cost
		s.size.x = price.width()
	}
	at := point{-s.size.x / 2, 0}
	for _, kind := range kinds {
		s.marks = append(s.marks, moved(terrainIcon(kind), at.plus(point{pitch/2 - 1, 0}))...)
		at.x += pitch
	}
	price.at = at
	s.marks = append(s.marks, price)
	return s
}

// terrainIcon is a peak, waves, a sun, or a diamond for any other word of a variant's.
func terrainIcon(kind string) []mark {
	switch kind {
	case "mountain":
		return []mark{outline{polygon(point{-7, 5.5}, point{0, -6.5}, point{7, 5.5}), pen{fill: "#7a5a3c"}}}
	case "water":
		wave := curve{{-7, 0}, {-2, -6}, {2, 6}, {7, 0}}
		both := append(wave.moved(point{0, -2.5}).path(), wave.moved(point{0, 2.5}).path()...)
		return []mark{outline{both, pen{stroke: "#1f6fb5", width: 1.8, round: true}}}
	case "desert":
		var rays path
		for i := range 8 {
			rays = append(rays, line(polar(4.8, 45*degrees(i)), polar(7, 45*degrees(i)))...)
		}
		return []mark{disc{point{}, 3.4, pen{fill: "#c77700"}}, outline{rays, pen{stroke: "#c77700", width: 1.4}}}
	}
	return []mark{outline{diamond(6), pen{fill: faint}}}
}

func diamond(radius float64) path {
	return polygon(point{0, -radius}, point{radius, 0}, point{0, radius}, point{-radius, 0})
}

func alps() sign {
	peaks := polygon(point{-17, 9}, point{-6, -10}, point{1, 1}, point{6, -5}, point{17, 9})
	return sign{[]mark{outline{peaks, pen{fill: white, stroke: faint, width: 1.2}}}, point{34, 20}}
}

// impassable is a heavy line.
func impassable(along path) []mark {
	return []mark{outline{along, pen{stroke: "#8c1d18", width: 6, round: true}}}
}

// gaugeChange is a thin line with a diamond where track would cross it.
func gaugeChange(along path, middle point) []mark {
	const blue = "#1f5fa8"
	return []mark{
		outline{along, pen{stroke: blue, width: 2.5, round: true}},
		outline{diamond(6), pen{fill: white, stroke: blue, width: 1.8}}.moved(middle),
	}
}
