package draw

import (
	"math"

	"scrip/projection/view"
)

// faceLayout is where the stops and the track of a face lie, around (0, 0).
type faceLayout struct {
	grid *hexGrid
	face *view.Face
	// stops and track match the face's.
	stops []stopLayout
	track []curve
}

type stopLayout struct {
	centre point
	// slots are the centres of a city's slots, or that of a town.
	slots  []point
	radius float64
}

const (
	townRadius = 7
	// stub is the length of track that leads into an off-board area.
	stub = 17
)

func layOut(grid *hexGrid, face *view.Face) faceLayout {
	l := faceLayout{grid, face, make([]stopLayout, len(face.Stops)), make([]curve, len(face.Track))}
	for i, s := range face.Track {
		if !s.ToStop {
			l.track[i] = grid.arc(s.Edge, s.To)
		}
	}
	// Each stop takes its first choice, then twice gives way to the others.
	for stop := range l.stops {
		l.put(stop, l.choices(stop)[0])
	}
	for i := range 2 * len(l.stops) {
		l.settle(len(l.stops) - 1 - i%len(l.stops))
	}
	if len(l.stops) == 1 && face.Stops[0].Kind == "city" {
		l.bypass()
	}
	return l
}

// site is a place for a stop. One with two edges lies t of the way along their arc.
type site struct {
	centre point
	t      float64
}

func (l *faceLayout) edgesOf(stop int) (edges []int) {
	for _, s := range l.face.Track {
		if s.ToStop && s.To == stop {
			edges = append(edges, s.Edge)
		}
	}
	return edges
}

// choices lists the sites of a stop, the best first.
func (l *faceLayout) choices(stop int) (sites []site) {
	edges, alone, kind := l.edgesOf(stop), len(l.stops) == 1, l.face.Stops[stop].Kind
	switch {
	case len(edges) == 2 && (kind == "town" || kind == "city" && !alone):
		arc := l.grid.arc(edges[0], edges[1])
		for _, t := range []float64{0.5, 0.3, 0.7, 0.22, 0.78} {
			sites = append(sites, site{arc.at(t), t})
		}
	case alone && (kind != "town" || len(edges) > 2):
		sites = []site{{}}
	case alone: // A town moves only for a tunnel.
		sites = []site{{}}
		for edge, way := range l.grid.outward {
			if len(edges) == 0 || edge == edges[0] {
				sites = append(sites, site{centre: way.times(26)})
			}
		}
	case len(edges) == 0:
		for turn := range 6 {
			angle := 180 + 360*degrees(stop)/degrees(len(l.stops)) + 60*degrees(turn)
			sites = append(sites, site{centre: polar(min(32, 10+5*float64(len(l.stops))), angle)})
		}
	default:
		var sum point
		for _, edge := range edges {
			sum = sum.plus(l.grid.outward[edge])
		}
		for _, far := range []float64{24, 31} {
			sites = append(sites, site{centre: sum.times(far / float64(len(edges)))})
		}
	}
	return sites
}

// put places a stop, and leads its track to it.
func (l *faceLayout) put(stop int, at site) {
	l.stops[stop] = l.stopAt(stop, at.centre)
	edges := l.edgesOf(stop)
	for i, s := range l.face.Track {
		switch from := l.grid.middle(s.Edge); {
		case !s.ToStop || s.To != stop:
		case l.face.Stops[stop].Kind == "offboard":
			l.track[i] = straight(from, from.minus(l.grid.outward[s.Edge].times(stub/2)))
		case at.t == 0:
			l.track[i] = straight(from, at.centre)
		case s.Edge == edges[0]:
			l.track[i] = l.grid.arc(edges[0], edges[1]).upTo(at.t)
		default:
			l.track[i] = l.grid.arc(edges[1], edges[0]).upTo(1 - at.t)
		}
	}
}

func (l *faceLayout) stopAt(stop int, centre point) stopLayout {
	s, n := stopLayout{centre: centre, radius: 17}, len(l.face.Stops[stop].Slots)
	switch {
	case isNeutral(l.face.Stops[stop]):
		n = 1
	case n == 0:
		return stopLayout{centre, []point{centre}, townRadius}
	case len(l.stops) > 1:
		s.radius = 14.5
	case n > 2:
		s.radius = min(16, 39/(1+1/math.Sin(math.Pi/float64(n))))
	}
	if n == 1 {
		s.slots = []point{centre}
		return s
	}
	// The slots touch in a ring. A pair that is off centre lies across the way to its edge.
	first, ring := degrees(-90), s.radius/math.Sin(math.Pi/float64(n))
	if n == 2 {
		if first = 180; centre.length() > 1 {
			first = 90 + degrees(math.Atan2(centre.y, centre.x)*180/math.Pi)
		}
	}
	for i := range n {
		s.slots = append(s.slots, centre.plus(polar(ring, first+360*degrees(i)/degrees(n))))
	}
	return s
}

// settle moves a stop to its first site that is clear, or else to the clearest.
func (l *faceLayout) settle(stop int) {
	const enough = 5
	best, widest := site{}, math.Inf(-1)
	for _, at := range l.choices(stop) {
		if gap := min(enough, l.gap(stop, l.stopAt(stop, at.centre))); gap > widest+0.01 {
			best, widest = at, gap
		}
		if widest == enough {
			break
		}
	}
	l.put(stop, best)
}

// gap is the space between a stop and the nearest other stop, foreign track or edge.
func (l *faceLayout) gap(stop int, s stopLayout) float64 {
	gap := math.Inf(1)
	for _, slot := range s.slots {
		for i, other := range l.stops {
			for _, theirs := range other.slots {
				if i != stop {
					gap = min(gap, slot.minus(theirs).length()-s.radius-other.radius)
				}
			}
		}
		for i, segment := range l.face.Track {
			if !segment.ToStop || segment.To != stop {
				gap = min(gap, l.track[i].distance(slot)-s.radius-trackWidth/2)
			}
		}
		for _, n := range l.grid.outward {
			gap = min(gap, apothem-slot.x*n.x-slot.y*n.y-s.radius+2)
		}
	}
	return gap
}

// bypass bends straight track that does not call at the city in the middle.
func (l *faceLayout) bypass() {
	for i, s := range l.face.Track {
		if c := &l.track[i]; !s.ToStop && c.distance(point{}) < l.stops[0].radius {
			aside := l.grid.outward[s.Edge].turned().times(-40)
			c[1], c[2] = c[0].times(0.55).plus(aside), c[3].times(0.55).plus(aside)
		}
	}
}

const curveSamples = 12

// distance is roughly how near a curve comes to a point.
func (c curve) distance(to point) float64 {
	nearest := math.Inf(1)
	for i := range curveSamples + 1 {
		nearest = min(nearest, c.at(float64(i)/curveSamples).minus(to).length())
	}
	return nearest
}
