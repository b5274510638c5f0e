package draw

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/view"
)

const spaceSize = 72

// lanes draws the meetings inside the ring, each pair of opposite stocks on one
// lane. It reports false if a variant's do not pair off, or do not fit there.
func (m *market) lanes() (marks []mark, ok bool) {
	var stands []stand
	for _, there := range m.Board.Meetings {
		i := slices.IndexFunc(m.Board.Meetings, func(back view.Meeting) bool { return mirrors(there, back) })
		if i < 0 {
			return nil, false
		}
		if there.Entrance > there.Exit {
			continue
		}
		way, back := m.ring.lane(there), m.Board.Meetings[i]
		if way == nil {
			return nil, false
		}
		marks = append(marks, outline{line(way...), pen{stroke: rule, width: 10}})
		for n, at := range way[1 : len(way)-1] {
			if slices.ContainsFunc(stands, func(s stand) bool { return s.centre.minus(at).length() < spaceSize }) {
				return nil, false
			}
			going, coming := there.Spaces[n].Pieces, back.Spaces[len(back.Spaces)-1-n].Pieces
			m.head(going, way[n+2].minus(at))
			m.head(coming, way[n].minus(at))
			marks = append(marks, m.space(there.Spaces[n], at, white)...)
			if way[n+2].x > way[n].x { // Back to back, so that no piece hides another's point.
				going, coming = coming, going
			}
			stands = append(stands, spaceStand(at, slices.Concat(going, coming)))
		}
	}
	m.stands = append(m.stands, stands...)
	return marks, true
}

func (m *market) head(pieces []events.Player, way point) {
	for _, name := range pieces {
		m.headings[name] = way.unit()
	}
}

// mirrors reports whether two meetings are one track, walked from its two ends.
func mirrors(there, back view.Meeting) bool {
	if there.Entrance != back.Exit || there.Exit != back.Entrance {
		return false
	}
	reversed := slices.Clone(back.Spaces)
	slices.Reverse(reversed)
	return slices.EqualFunc(there.Spaces, reversed, func(a, b view.Space) bool { return a.ForOne == b.ForOne })
}

// lane is the way from a meeting's entrance over its spaces to its exit: one space
// inward, a row along the side, and one space back. It is nil if there is no room.
func (r ring) lane(meeting view.Meeting) []point {
	first, last, row := int(meeting.Entrance), int(meeting.Exit), len(meeting.Spaces)-2
	from, to := r.centre(meeting.Entrance), r.centre(meeting.Exit)
	if r.side < usualSide || first/r.side != last/r.side || first%r.side == 0 || row < 2 ||
		to.minus(from).length() < float64(row-1)*(spaceSize+2) {
		return nil
	}
	inward := r.onward(meeting.Entrance).turned().times(squareSize)
	way := []point{from.plus(inward.times(0.5)), from.plus(inward)}
	for i := range row {
		way = append(way, from.toward(to, float64(i)/float64(row-1)).plus(inward.times(2)))
	}
	return append(way, to.plus(inward), to.plus(inward.times(0.5)))
}

// strips draws each meeting by itself below a corner, and says where they end.
func (m *market) strips(corner point) (marks []mark, end point) {
	const pitch = spaceSize + 6
	m.headings = nil
	perRow := int((corner.x - margin) / pitch)
	for _, meeting := range m.Board.Meetings {
		quote, fill := m.stock(meeting.Stock)
		words := fmt.Sprintf("%s meeting, from square %d to %d", quote.Name, meeting.Entrance, meeting.Exit)
		marks = append(marks, text{at: point{margin, corner.y + 24}, words: words, size: 16, bold: true, align: left}.within(corner.x-margin))
		top := corner.y + 40
		for n, s := range meeting.Spaces {
			at := point{margin + spaceSize/2 + pitch*float64(n%perRow), top + spaceSize/2 + pitch*float64(n/perRow)}
			marks = append(marks, m.space(s, at, fill)...)
			m.stands, corner.y = append(m.stands, spaceStand(at, s.Pieces)), at.y+spaceSize/2
		}
	}
	return marks, corner
}

func (m *market) space(s view.Space, at point, fill colour) []mark {
	if m.printed {
		return nil
	}
	return []mark{
		outline{boxAround(at, spaceSize, spaceSize).rounded(12), pen{fill: fill, stroke: faint, width: 1}},
		text{at: at.plus(point{0, -20}), words: figure(s.ForOne) + " for 1", size: 15, bold: s.ForOne > 1}.within(spaceSize - 8),
	}
}

func spaceStand(at point, pieces []events.Player) stand {
	return stand{at.plus(point{0, 11}), spaceSize, pieces}
}
