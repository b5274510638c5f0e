package draw

import (
	"fmt"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Run draws a rail map with the routes of a run that the game has made or found.
func Run(p *projection.Position, run *events.Run) Picture {
	rail, _ := p.Railway()
	return railMap(rail, p.Status(), run)
}

var routeColours = []colour{"#d81b60", "#1565c0", "#ef6c00", "#6a1b9a", "#00796b", "#5d4037"}

// RouteColour is the colour in which a run's nth route is drawn.
func RouteColour(route int) string { return string(routeBand(route).stroke) }

func routeBand(route int) pen {
	return pen{stroke: routeColours[route%len(routeColours)], width: trackWidth + 10}
}

// routeBadge letters a route, so that colour is not all that tells it from another.
func routeBadge(route int, at point) []mark {
	return []mark{
		disc{at, 9, pen{fill: routeBand(route).stroke, stroke: white, width: 1.5}},
		text{at: at, words: string(rune('A' + route%26)), size: 12, bold: true, fill: white},
	}
}

// drawRun lays a band under the track of each route, and a badge on each of its legs.
func (a *atlas) drawRun(run *events.Run) (routes part) {
	var badges []mark
	for n, route := range run.Routes {
		var band path
		var track []mark
		for _, leg := range route.Legs {
			if h := a.find(leg[0]); len(leg) == 2 && leg[0] == leg[1] && a.hexes[h].Linked {
				way := a.hexes[h].layout.link().moved(a.centres[h])
				band, track = append(band, way.path()...), append(track, standard.along(way.path())...)
				badges = append(badges, routeBadge(n, way.at(0.5).plus(point{-20, 0}))...)
			}
			if len(leg) == 1 {
				badges = append(badges, a.frameStop(n, leg[0])...)
				continue
			}
			for i, id := range leg {
				h := a.find(id)
				segment, out := a.hexes[h].usedBy(leg, i)
				if segment < 0 {
					continue // The track has been destroyed since.
				}
				way := a.hexes[h].layout.track[segment].moved(a.centres[h]).path()
				band, track = append(band, way...), append(track, gaugeOf(a.hexes[h].Track[segment]).along(way)...)
				if i == (len(leg)-1)/2 {
					badges = append(badges, routeBadge(n, a.badgePlace(h, segment, out))...)
				}
			}
		}
		routes.add(outline{band, routeBand(n)}, target{handle{routeKind, figure(n)}, band})
		routes.add(track...)
	}
	routes.add(badges...)
	return routes
}

// badgePlace is the edge by which a segment leaves a hex, or a point short of it if a gauge change is marked there.
func (a *atlas) badgePlace(h, segment, out int) point {
	at := a.grid.middle(out)
	if slices.Contains(a.hexes[h].GaugeChanges, out) {
		at = a.hexes[h].layout.track[segment].shortOf(at)
	}
	return a.centres[h].plus(at)
}

// frameStop marks the hex of a route that takes no track, such as that of a Pullman, which adds to one stop.
func (a *atlas) frameStop(route int, id events.Hex) []mark {
	frame := hexagon(a.centres[a.find(id)], hexSide-5, a.grid.firstCorner)
	return append([]mark{outline{frame, pen{stroke: routeBand(route).stroke, width: 5}}}, routeBadge(route, frame[0].to)...)
}

// shortOf is a point of a curve a little way in from one of its ends.
func (c curve) shortOf(end point) point {
	if c[0].minus(end).length() > c[3].minus(end).length() {
		c = c.reversed()
	}
	return c.at(min(0.5, 15/c[3].minus(c[0]).length()))
}

// usedBy finds the segment that a leg takes in its ith hex, and the edge to the next.
func (d *drawnHex) usedBy(leg []events.Hex, i int) (segment, out int) {
	in, out := -1, -1
	if i > 0 {
		in = slices.Index(d.Neighbours[:], leg[i-1])
	}
	if i < len(leg)-1 {
		out = slices.Index(d.Neighbours[:], leg[i+1])
	}
	return slices.IndexFunc(d.Track, func(s view.Segment) bool {
		if in < 0 || out < 0 {
			return s.ToStop && s.Edge == max(in, out)
		}
		return !s.ToStop && (s.Edge == in && s.To == out || s.Edge == out && s.To == in)
	}), out
}

func runKey(run *events.Run, currency events.Currency) (key []keyEntry) {
	for n, route := range run.Routes {
		sign := append([]mark{outline{line(point{-18, 0}, point{18, 0}), routeBand(n)}}, routeBadge(n, point{})...)
		key = append(key, keyEntry{sign, fmt.Sprintf("%s train, %s: %s", route.Train, currency.Format(route.Revenue), stopsOf(route))})
	}
	return key
}

// stopsOf lists the hexes that a route calls at. A log may have any leg backwards.
func stopsOf(route events.Route) string {
	var stops []string
	for i, leg := range route.Legs {
		from, to := leg[0], leg[len(leg)-1]
		if i == 0 {
			if len(route.Legs) > 1 && route.Legs[1][0] != to && route.Legs[1][len(route.Legs[1])-1] != to {
				from, to = to, from
			}
			stops = append(stops, string(from))
		}
		if stops[len(stops)-1] != string(from) {
			to = from
		}
		if len(leg) > 1 {
			stops = append(stops, string(to))
		}
	}
	return strings.Join(stops, " ")
}
