package track

import (
	"math/bits"

	"scrip/events"
	"scrip/variants"
)

// edge numbers a side of a hex, clockwise from 0.
type edge uint8

func (e edge) opposite() edge { return opposites[e&7] }
func (e edge) bit() edges     { return 1 << e }

var opposites = [8]edge{3, 4, 5, 0, 1, 2}

// edges is a set of the sides of one hex.
type edges uint8

func (s edges) has(e edge) bool { return s>>e&1 != 0 }

func edgesOf(list []int) (s edges) {
	for _, e := range list {
		s |= edge(e).bit()
	}
	return s
}

// gauges is the set of wheel sets that can use a piece of track. Between two
// stops a train keeps to one.
type gauges uint8

const (
	standard gauges = 1 << iota
	narrow
	anyGauge = standard | narrow
)

// gaugesOf gives express track none, since it connects nothing for most purposes.
var gaugesOf = [4]gauges{variants.Standard: standard, variants.Narrow: narrow, variants.Dual: anyGauge}

// segment is a piece of track from an edge to another or, if toStop, to a stop.
type segment struct {
	from   edge
	to     uint8
	toStop bool
	gauge  variants.Gauge
}

func (s segment) gauges() gauges { return gaugesOf[s.gauge&3] }

// beyond returns the other end of an edge-to-edge segment.
func (s segment) beyond(e edge) edge { return s.from ^ edge(s.to) ^ e }

// segments is a set of the segments of one face.
type segments uint16

func (s segments) first() int { return bits.TrailingZeros16(uint16(s)) & 15 }

// design is what all rotations of a tile share.
type design struct {
	stops         []variants.Stop
	cities, towns int
	rank          int
	label         string
	upgrades      []events.Tile
	// linked says that track joins its first two stops.
	linked bool
}

// face is what lies on a hex, as it lies. Boards share faces and never change them.
type face struct {
	*design
	track  [16]segment
	atEdge [6]segments
	atStop [variants.MaxStops]segments
	count  uint8
	// exits are the edges that have track, express track aside.
	exits edges
}

func newFace(r *variants.Rail, stopText variants.Stops, trackText variants.Track) (face, error) {
	stops, err := stopText.Parse(r)
	if err != nil {
		return face{}, err
	}
	track, err := trackText.Parse(len(stops))
	if err != nil {
		return face{}, err
	}
	f := face{design: &design{stops: stops}}
	for _, stop := range stops {
		switch stop.Kind {
		case variants.City:
			f.cities++
		case variants.Town:
			f.towns++
		}
	}
	for _, s := range track {
		f.add(segment{from: edge(s.Edge), to: s.To, toStop: s.ToStop, gauge: s.Gauge})
	}
	return f, nil
}

func (f *face) segments() []segment { return f.track[:f.count] }

func (f *face) add(s segment) {
	bit, ends := segments(1)<<f.count, s.from.bit()
	f.track[f.count] = s
	f.count++
	f.atEdge[s.from] |= bit
	if s.toStop {
		f.atStop[s.to] |= bit
	} else {
		f.atEdge[s.to] |= bit
		ends |= edge(s.to).bit()
	}
	if s.gauge != variants.Express {
		f.exits |= ends
	}
}

func (f *face) turned(by edge) face {
	turned := face{design: f.design}
	for _, s := range f.segments() {
		s.from = (s.from + by) % 6
		if !s.toStop {
			s.to = (s.to + uint8(by)) % 6
		}
		turned.add(s)
	}
	return turned
}

// between returns the segment that joins two edges.
func (f *face) between(a, b edge) (segment, bool) {
	both := f.atEdge[a] & f.atEdge[b]
	return f.track[both.first()], both != 0 && a != b
}

// toStop returns the segment that leads from an edge to a stop.
func (f *face) toStop(e edge) (segment, bool) {
	for set := f.atEdge[e]; set != 0; set &= set - 1 {
		if s := f.track[set.first()]; s.toStop {
			return s, true
		}
	}
	return segment{}, false
}

// counterpart returns the segment that runs where another face's does.
func (f *face) counterpart(s segment) (segment, bool) {
	if s.toStop {
		return f.toStop(s.from)
	}
	return f.between(s.from, edge(s.to))
}

func (f *face) gaugesAt(e edge) (g gauges) {
	for set := f.atEdge[e]; set != 0; set &= set - 1 {
		g |= f.track[set.first()].gauges()
	}
	return g
}
