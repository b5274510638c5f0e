package draw

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/view"
)

var (
	stockColours = []colour{"#e99a94", "#f3bc7e", "#f0df7c", "#b4d88f", "#8fd3c7", "#9dc0ea", "#bfaee3", "#e7abd0"}
	pieceColours = []colour{"#c62828", "#1565c0", "#2e7d32", "#f9a825", "#6a1b9a", "#00838f", "#212121", "#ffffff"}
)

const pieceRadius = 13

// market is the board of Stock Market while it is drawn.
type market struct {
	view.Status
	ring ring
	// stands has where the pieces that share a place stand, and room how wide that is.
	stands []stand
	// headings are the ways that pieces face on a lane that two meetings share.
	headings map[events.Player]point
	// printed is set once the board itself has been drawn, so that only the pieces are to be placed.
	printed bool
}

type stand struct {
	centre point
	room   float64
	pieces []events.Player
}

// marketScene keeps what never changes on the board of Stock Market.
type marketScene struct {
	board, ruled, figures part
	corner                point
}

// draw has a part for the indicator and one for each piece.
func (scene *marketScene) draw(s view.Status) Picture {
	m := &market{Status: s, ring: newRing(len(s.Board.Squares)), headings: map[events.Player]point{}, printed: scene.board.marks != nil}
	corner := m.ring.bounds().max
	meetings, inside := m.lanes()
	if !inside {
		meetings, corner = m.strips(corner)
	}
	middle := m.ring.middle()
	if extra := m.jobsHeight() - 2*jobHeight; m.ring.side < usualSide || extra > 0 {
		middle = boxFrom(point{margin, corner.y + margin}, middleSize, middleSize+extra)
		corner = point{max(corner.x, middle.max.x), middle.max.y}
	}
	for _, square := range s.Board.Squares {
		m.stands = append(m.stands, stand{m.ring.centre(square.Number).plus(point{0, 14}), squareSize - 2, square.Pieces})
	}
	for i, job := range s.Board.Jobs {
		card := jobCard(middle, i)
		m.stands = append(m.stands, stand{point{card.centre().x, card.min.y + 60}, jobWidth - 14, job.Workers})
	}
	if !m.printed {
		for _, square := range s.Board.Squares {
			scene.board.add(m.square(square)...)
		}
		scene.board.add(meetings...)
		scene.board.add(m.office(middle)...)
		var end point
		scene.ruled, scene.figures, end = m.quotations(point{corner.x + margin, margin})
		scene.corner = point{end.x, max(corner.y, end.y)}
	}
	return newPicture(scene.corner, append([]part{scene.board, scene.ruled, m.indicator(scene.ruled.origin), scene.figures}, m.pieces()...))
}

func (m *market) stock(id events.Stock) (view.Quote, colour) {
	i := slices.IndexFunc(m.Stocks, func(q view.Quote) bool { return q.ID == id })
	return m.Stocks[i], stockColours[i%len(stockColours)]
}

const (
	// middleSize is the room for the players and two rows of jobs. With more jobs, or
	// a smaller ring, they go below the ring.
	middleSize            = 6 * squareSize
	jobColumns, jobHeight = 4, 84
	jobWidth              = middleSize / jobColumns
)

func (m *market) jobsHeight() float64 {
	return jobHeight * float64((len(m.Board.Jobs)+jobColumns-1)/jobColumns)
}

func jobCard(office box, job int) box {
	return boxFrom(office.min.plus(point{jobWidth * float64(job%jobColumns), 28 + jobHeight*float64(job/jobColumns)}), jobWidth-6, jobHeight-6)
}

// office has the jobs, who is which piece, and how to read a square.
func (m *market) office(room box) (marks []mark) {
	heading := func(y float64, words string) {
		marks = append(marks, text{at: room.min.plus(point{0, y}), words: words, size: 18, bold: true, align: left})
	}
	heading(10, "Jobs")
	for i, job := range m.Board.Jobs {
		card := jobCard(room, i)
		down := func(y float64) point { return point{card.centre().x, card.min.y + y} }
		marks = append(marks, outline{card.rounded(6), pen{fill: white, stroke: rule, width: 1}},
			text{at: down(15), words: job.Name, size: 15, bold: true}.within(jobWidth-14),
			text{at: down(34), words: m.Currency.Format(job.Salary) + " on " + prose.Join(job.Throws, " or "), size: 14}.within(jobWidth-14))
		marks = append(marks, target{handle{jobKind, string(job.ID)}, card.rounded(6)})
	}
	top := m.jobsHeight() + 56
	heading(top, "Players")
	for seat, p := range m.Players {
		at := room.min.plus(point{pieceRadius + middleSize/2*float64(seat%2), top + 34 + 34*float64(seat/2)})
		marks = append(marks, m.piece(seat, at)...)
		marks = append(marks, text{at: at.plus(point{pieceRadius + 8, 0}), words: string(p.Name), size: 17, align: left}.within(middleSize/2-44))
	}
	key, _ := layKey(squareKey(), point{room.min.x, room.max.y - 4*keyLine - 10}, room.max.x)
	return append(marks, key.marks...)
}

func (m *market) piece(seat int, at point) []mark {
	return counter(m.initial(seat), pieceColours[seat%len(pieceColours)], at, pieceRadius)
}

func pointer(way point, radius float64) mark {
	return outline{arrowhead(way.times(radius+9), way.times(7), 11), pen{fill: ink}}
}

// initial is a player's first letter. If any is shared, or is no letter of the
// font's, the pieces are numbered instead.
func (m *market) initial(seat int) string {
	var letters []rune
	for _, p := range m.Players {
		first, _ := utf8.DecodeRuneInString(string(p.Name))
		if first = unicode.ToUpper(first); !unicode.IsLetter(first) || !inFonts(first) || slices.Contains(letters, first) {
			return figure(seat + 1)
		}
		letters = append(letters, first)
	}
	return string(letters[seat])
}

// pieces stand side by side where they share a place, and overlap if they must.
func (m *market) pieces() []part {
	parts := make([]part, len(m.Players))
	for _, s := range m.stands {
		n := float64(len(s.pieces))
		pitch := min(2*pieceRadius+2, (s.room-2*pieceRadius)/max(1, n-1))
		for i, name := range s.pieces {
			seat := slices.IndexFunc(m.Players, func(p view.Player) bool { return p.Name == name })
			parts[seat] = part{s.centre.plus(point{pitch * (float64(i) - (n-1)/2), 0}), m.piece(seat, point{}), handle{pieceKind, figure(seat)}}
			if way, ok := m.headings[name]; ok {
				parts[seat].add(pointer(way, pieceRadius))
			}
		}
	}
	return parts
}
