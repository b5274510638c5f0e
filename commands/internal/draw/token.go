package draw

import (
	"cmp"

	"scrip/events"
	"scrip/projection/view"
)

// liveries are the colours of the companies that are still in the game.
type liveries map[events.Company]colour

func liveriesOf(s view.Status) liveries {
	l := liveries{}
	for _, companies := range [][]view.Company{s.Companies, s.Unstarted} {
		for i := range companies {
			l[companies[i].ID] = colour(companies[i].Colour)
		}
	}
	return l
}

// of is gray for a company that has closed, and for a token that is nobody's.
func (l liveries) of(id events.Company) colour { return cmp.Or(l[id], "#8b9096") }

// token is a company's station.
func (l liveries) token(id events.Company, centre point, radius float64) []mark {
	return counter(string(id), l.of(id), centre, radius)
}

// counter is a disc with a few letters on it.
func counter(letters string, fill colour, centre point, radius float64) []mark {
	return []mark{
		disc{centre, radius, pen{fill: fill, stroke: ink, width: 1.2}},
		text{at: centre, words: letters, size: max(11, radius*min(1.15, 2.6/float64(len(letters)))), bold: true, fill: fill.lettering()}.within(1.8 * radius),
	}
}
