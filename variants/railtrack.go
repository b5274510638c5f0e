package variants

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"scrip/events"
)

// The most that one hex or tile may hold.
const (
	MaxStops    = 6
	maxSegments = 12
	MaxSlots    = 6
)

// maxFigure bounds every amount in a rail title, so that no sum overflows.
const maxFigure = 1_000_000

func parseFigure(word string) (events.Money, bool) {
	n, err := strconv.ParseUint(word, 10, 32)
	return events.Money(n), err == nil && n <= maxFigure
}

// Schedule is an amount that changes with the phase: "30 5:50" is 30, then 50
// from phase 5.
type Schedule string

// ByPhase returns the amount in each of a title's phases.
func (s Schedule) ByPhase(r *Rail) ([]events.Money, error) {
	values := make([]events.Money, len(r.Phases))
	for word := range strings.FieldsSeq(string(s)) {
		if err := r.schedule(values, word); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// schedule applies one word of a Schedule to the values by phase.
func (r *Rail) schedule(values []events.Money, word string) error {
	from, figure := 0, word
	if phase, rest, later := strings.Cut(word, ":"); later {
		if from, figure = r.PhaseIndex(phase), rest; from < 0 {
			return fmt.Errorf("%q names no phase of this title", word)
		}
	}
	value, ok := parseFigure(figure)
	if !ok {
		return fmt.Errorf("%q is not an amount up to %d, such as 30, or one from a phase on, such as 5:50", word, maxFigure)
	}
	for i := from; i < len(values); i++ {
		values[i] = value
	}
	return nil
}

// Stops lists the stops of a hex or tile, between commas. Each is a kind, a
// Schedule and any of slots=N, diesel=N, terminal and port: "city 30 slots=2".
type Stops string

// StopKind tells cities, towns and off-board areas apart.
type StopKind uint8

// The kinds of stop.
const (
	City StopKind = iota
	Town
	Offboard
)

var stopKinds = []string{"city", "town", "offboard"}

func (k StopKind) String() string { return stopKinds[k] }

// Stop is a place where a train earns.
type Stop struct {
	Kind  StopKind
	Slots int
	// Values are by phase. Diesel replaces them for a diesel, unless it is zero.
	Values []events.Money
	Diesel events.Money
	// Terminal stops may end a route but not be passed.
	Terminal bool
	// Port stops do not count towards the two stops that a route needs.
	Port bool
}

// Parse reads the stops.
func (s Stops) Parse(r *Rail) ([]Stop, error) {
	if s == "" {
		return nil, nil
	}
	n := strings.Count(string(s), ",") + 1
	if n > MaxStops {
		return nil, fmt.Errorf("%d stops are more than the %d that fit", n, MaxStops)
	}
	stops := make([]Stop, 0, n)
	for text := range strings.SplitSeq(string(s), ",") {
		stop, err := r.parseStop(strings.Fields(text))
		if err != nil {
			return nil, err
		}
		stops = append(stops, stop)
	}
	return stops, nil
}

func (r *Rail) parseStop(words []string) (Stop, error) {
	if len(words) == 0 || !slices.Contains(stopKinds, words[0]) {
		return Stop{}, fmt.Errorf("%q does not start with city, town or offboard", strings.Join(words, " "))
	}
	stop := Stop{Kind: StopKind(slices.Index(stopKinds, words[0])), Values: make([]events.Money, len(r.Phases))}
	stop.Terminal = stop.Kind == Offboard
	if stop.Kind == City {
		stop.Slots = 1
	}
	for _, word := range words[1:] {
		key, text, _ := strings.Cut(word, "=")
		figure, ok := parseFigure(text)
		switch {
		case word == "terminal":
			stop.Terminal = true
		case word == "port":
			stop.Port = true
		case key == "diesel" && ok:
			stop.Diesel = figure
		case key == "slots":
			if !ok || stop.Kind != City || figure < 1 || figure > MaxSlots {
				return Stop{}, fmt.Errorf("%q: only a city has slots, from 1 to %d", word, MaxSlots)
			}
			stop.Slots = int(figure)
		default:
			if err := r.schedule(stop.Values, word); err != nil {
				return Stop{}, err
			}
		}
	}
	return stop, nil
}

// Track lists segments between spaces. Each joins an edge (0 to 5) to an edge
// or a stop (s0, s1…), and may name a gauge: "0-3 1-s0:narrow".
type Track string

// Gauge is the sort of a segment.
type Gauge uint8

// The gauges. Only a train that counts its best stops may use Express track.
const (
	Standard Gauge = iota
	Narrow
	Dual
	Express
)

var gauges = []string{"standard", "narrow", "dual", "express"}

func (g Gauge) String() string { return gauges[g] }

// Segment is a piece of track from an Edge To another edge or, if ToStop, to a stop.
type Segment struct {
	Edge, To uint8
	ToStop   bool
	Gauge    Gauge
}

// Parse reads the segments of a hex or tile that has so many stops.
func (t Track) Parse(stops int) ([]Segment, error) {
	words := strings.Fields(string(t))
	if len(words) > maxSegments {
		return nil, fmt.Errorf("%d segments are more than the %d that fit", len(words), maxSegments)
	}
	segments := make([]Segment, 0, len(words))
	for _, word := range words {
		segment, ok := parseSegment(word, stops)
		if !ok {
			return nil, fmt.Errorf("%q is not a segment such as 0-3, 1-s0 or 0-2:narrow, between edges 0 to 5 and this piece's %d stops", word, stops)
		}
		if slices.ContainsFunc(segments, segment.clashes) {
			return nil, fmt.Errorf("%q doubles another segment, or leads from one edge to a second stop", word)
		}
		segments = append(segments, segment)
	}
	return segments, nil
}

// clashes reports whether the edges that a route crosses would fail to tell s from other.
func (s Segment) clashes(other Segment) bool {
	return s.Edge == other.Edge && s.ToStop == other.ToStop && (s.ToStop || s.To == other.To)
}

func parseSegment(word string, stops int) (Segment, bool) {
	ends, gauge, named := strings.Cut(word, ":")
	from, to, _ := strings.Cut(ends, "-")
	to, toStop := strings.CutPrefix(to, "s")
	if len(from) != 1 || len(to) != 1 || named && !slices.Contains(gauges, gauge) {
		return Segment{}, false
	}
	s := Segment{Edge: from[0] - '0', To: to[0] - '0', ToStop: toStop, Gauge: Gauge(max(slices.Index(gauges, gauge), 0))}
	if toStop {
		return s, s.Edge < 6 && int(s.To) < stops
	}
	s.Edge, s.To = min(s.Edge, s.To), max(s.Edge, s.To)
	return s, s.Edge < s.To && s.To < 6
}
