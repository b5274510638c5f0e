package draw

import "scrip/projection/view"

const trackWidth = 7

// gauge is the strokes that make a kind of track, the lowest first.
type gauge struct {
	name       string
	body, core pen
}

// The kinds of track differ in pattern, so that they can be told apart without colour.
var (
	standard = gauge{name: "standard gauge", body: pen{stroke: ink, width: trackWidth}}
	narrow   = gauge{"narrow gauge", standard.body, pen{stroke: white, width: 4, dash: [2]float64{6, 5}}}
	dual     = gauge{"dual gauge", pen{stroke: ink, width: 8}, pen{stroke: white, width: 3.6}}
	express  = gauge{"express trains only", pen{stroke: "#5b2a86", width: trackWidth}, pen{stroke: white, width: 2, dash: [2]float64{2, 2}}}
	tunnel   = gauge{"tunnel", pen{stroke: ink, width: 12, dash: [2]float64{4, 3}}, pen{stroke: "#8d8577", width: 7}}
)

func gaugeOf(s view.Segment) *gauge {
	switch {
	case s.Tunnel:
		return &tunnel
	case s.Gauge == "narrow":
		return &narrow
	case s.Gauge == "dual":
		return &dual
	case s.Gauge == "express":
		return &express
	}
	return &standard
}

func (g *gauge) along(p path) []mark {
	if g.core.stroke == "" {
		return []mark{outline{p, g.body}}
	}
	return []mark{outline{p, g.body}, outline{p, g.core}}
}

// drawTrack draws each line of a face over the ones before, so that a crossing
// looks like a bridge and not like a junction. Tunnels lie lowest.
func (l *faceLayout) drawTrack(ground colour) (marks []mark) {
	for i, s := range l.face.Track {
		if s.Tunnel {
			marks = append(marks, tunnel.along(l.track[i].path())...)
		}
	}
	if l.face.Linked {
		marks = append(marks, standard.along(l.link().path())...)
	}
	for _, segments := range lines(l.face.Track) {
		var casing path
		var bodies, cores []mark
		for _, i := range segments {
			p, g := l.track[i].path(), gaugeOf(l.face.Track[i])
			casing, bodies = append(casing, p...), append(bodies, outline{p, g.body})
			if g.core.stroke != "" {
				cores = append(cores, outline{p, g.core})
			}
			if s := l.face.Track[i]; s.ToStop && l.face.Stops[s.To].Kind == "offboard" {
				inward := l.grid.outward[s.Edge].times(-stub/2 - 0.5)
				bodies = append(bodies, outline{arrowhead(l.grid.outward[s.Edge].times(apothem-stub), inward, 13), pen{fill: g.body.stroke}})
			}
		}
		if len(marks) > 0 {
			marks = append(marks, outline{casing, pen{stroke: ground, width: trackWidth + 5}})
		}
		marks = append(append(marks, bodies...), cores...)
	}
	return marks
}

// link is the track between the first two stops of a face that has it.
func (l *faceLayout) link() curve { return straight(l.stops[0].centre, l.stops[1].centre) }

// lines groups the segments above ground that meet at an edge or a stop.
func lines(track []view.Segment) (groups [][]int) {
	ends := func(s view.Segment) uint32 {
		if s.ToStop {
			return 1<<s.Edge | 1<<(6+s.To)
		}
		return 1<<s.Edge | 1<<s.To
	}
	taken := make([]bool, len(track))
	for first := range track {
		if taken[first] || track[first].Tunnel {
			continue
		}
		var group []int
		reached := ends(track[first])
		for i := first; i < len(track); i++ {
			if !taken[i] && !track[i].Tunnel && ends(track[i])&reached != 0 {
				taken[i], group, reached = true, append(group, i), reached|ends(track[i])
				i = first
			}
		}
		groups = append(groups, group)
	}
	return groups
}
