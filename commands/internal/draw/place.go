package draw

import "math"

// sign is marks around (0, 0) that take up a box of some size.
type sign struct {
	marks []mark
	size  point
}

func lettered(lines ...text) sign {
	s := sign{size: point{0, (0.9 + 1.06*float64(len(lines)-1)) * lines[0].size}}
	for _, t := range lines {
		s.marks, s.size.x = append(s.marks, t), max(s.size.x, t.width())
	}
	return s
}

// plated is lettering on patches of its ground, under which track can pass.
func plated(ground colour, lines ...text) sign {
	s := lettered(lines...)
	for _, t := range lines {
		patch := outline{boxAround(t.at, t.width()+3, 1.15*t.size).path(), pen{fill: ground}}
		s.marks = append([]mark{patch}, s.marks...)
	}
	return s
}

// placer finds room for signs in one hex, clear of its track, its stops and each other.
type placer struct {
	grid  *hexGrid
	taken []obstacle
}

// obstacle is a box with rounded corners: a disc if half is zero.
type obstacle struct {
	centre, half point
	radius       float64
	// harm is the cost of covering a unit of it. A sign costs 1 for a unit out of its way.
	harm float64
}

// Track may pass under a sign, so long as it can be seen to reach its edge.
const trackHarm, exitHarm, solidHarm, overhangHarm = 4, 30, 80, 90

// newPlacer also keeps clear of the edges that have a border.
func newPlacer(l *faceLayout, borders []int) placer {
	p := placer{grid: l.grid}
	for _, edge := range borders {
		ends := l.grid.side(edge)
		for _, t := range []float64{0.1, 0.3, 0.5, 0.7, 0.9} {
			p.taken = append(p.taken, obstacle{centre: ends[0].to.toward(ends[1].to, t), radius: 5, harm: trackHarm})
		}
	}
	for i, s := range l.stops {
		for _, slot := range s.slots {
			if l.face.Stops[i].Kind != "offboard" {
				p.taken = append(p.taken, obstacle{centre: slot, radius: s.radius + 1.5, harm: solidHarm})
			}
		}
	}
	for _, s := range l.face.Track {
		exit := func(edge int) obstacle {
			return obstacle{centre: l.grid.outward[edge].times(apothem - 4), radius: 8, harm: exitHarm}
		}
		if p.taken = append(p.taken, exit(s.Edge)); !s.ToStop {
			p.taken = append(p.taken, exit(s.To))
		}
	}
	for _, c := range l.track {
		steps := math.Ceil(c[3].minus(c[0]).length() / 9)
		for i := range int(steps) + 1 {
			p.taken = append(p.taken, obstacle{centre: c.at(float64(i) / steps), radius: trackWidth/2 + 2.5, harm: trackHarm})
		}
	}
	return p
}

// place puts a sign as near to a point as there is room. Where there is little, it
// may take one of the sign's other forms, which are in order of liking.
func (p *placer) place(wanted point, forms ...sign) []mark {
	const dislike = 12
	form, best, least := forms[0], wanted, math.Inf(1)
	for i, s := range forms {
		half, handicap := s.size.times(0.5), dislike*float64(i)
		try := func(spot point) {
			if away := handicap + spot.minus(wanted).length()/2; away < least {
				if cost := away + p.cost(spot, half, least-away); cost < least {
					form, best, least = s, spot, cost
				}
			}
		}
		try(wanted)
		for j := 0; j < len(p.grid.spots) && least > handicap; j++ {
			try(p.grid.spots[j])
		}
	}
	p.taken = append(p.taken, obstacle{best, form.size.times(0.5), 1.5, solidHarm})
	return moved(form.marks, best)
}

// cost is the harm that a box would do. The count stops at a limit.
func (p *placer) cost(centre, half point, limit float64) float64 {
	cost := overhangHarm * p.grid.overhang(centre, half.plus(point{1, 1}))
	for i := 0; i < len(p.taken) && cost < limit; i++ {
		o := &p.taken[i]
		dx, dy := math.Abs(centre.x-o.centre.x)-half.x-o.half.x, math.Abs(centre.y-o.centre.y)-half.y-o.half.y
		if dx >= o.radius || dy >= o.radius {
			continue
		}
		apart := max(dx, dy)
		if dx > 0 && dy > 0 {
			apart = point{dx, dy}.length()
		}
		cost += o.harm * max(0, o.radius-apart)
	}
	return cost
}
