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

const (
	trackHarm, solidHarm, overhangHarm = 5, 80, 30
)

func newPlacer(l *faceLayout) placer {
	p := placer{grid: l.grid}
	for i, s := range l.stops {
		for _, slot := range s.slots {
			if l.face.Stops[i].Kind != "offboard" {
				p.taken = append(p.taken, obstacle{centre: slot, radius: s.radius + 1.5, harm: solidHarm})
			}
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

// place puts a sign as near to a point as there is room.
func (p *placer) place(s sign, wanted point) []mark {
	half := s.size.times(0.5)
	best, least := wanted, p.cost(wanted, half, math.Inf(1))
	for _, spot := range p.grid.spots {
		if least == 0 {
			break
		}
		if away := spot.minus(wanted).length() / 2; away < least {
			if cost := away + p.cost(spot, half, least-away); cost < least {
				best, least = spot, cost
			}
		}
	}
	p.taken = append(p.taken, obstacle{best, half, 1.5, solidHarm})
	return moved(s.marks, best)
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
