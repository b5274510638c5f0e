package draw

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"scrip/events"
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
}

type stand struct {
	centre point
	room   float64
	pieces []events.Player
}

// marketBoard has a part for the indicator and one for each piece. The others never change.
func marketBoard(s view.Status) Picture {
	m := &market{Status: s, ring: newRing(len(s.Board.Squares)), headings: map[events.Player]point{}}
	board := part{}
	for _, square := range s.Board.Squares {
		board.add(m.square(square)...)
	}
	corner := m.ring.bounds().max
	meetings, inside := m.lanes()
	if !inside {
		meetings, corner = m.strips(corner)
	}
	middle := m.ring.middle()
	if !inside && m.ring.side < usualSide {
		middle = boxFrom(point{margin, corner.y + margin}, middleSize, middleSize)
		corner = point{max(corner.x, middle.max.x), middle.max.y}
	}
	board.add(meetings...)
	board.add(m.office(middle)...)
	table, end := m.quotations(point{corner.x + margin, margin})
	parts := slices.Concat([]part{board}, table, m.pieces())
	return newPicture(point{end.x, max(corner.y, end.y)}, parts)
}

func (m *market) stock(id events.Stock) (view.Quote, colour) {
	i := slices.IndexFunc(m.Stocks, func(q view.Quote) bool { return q.ID == id })
	return m.Stocks[i], stockColours[i%len(stockColours)]
}

// middleSize is the room that the jobs and the players take.
const middleSize = 6 * squareSize

// office has the jobs, who is which piece, and how to read a square.
func (m *market) office(room box) (marks []mark) {
	heading := func(y float64, words string) {
		marks = append(marks, text{at: room.min.plus(point{0, y}), words: words, size: 18, bold: true, align: left})
	}
	const columns, jobsHeight = 4, 132
	heading(10, "Jobs")
	width, height := float64(middleSize)/columns, jobsHeight/float64((len(m.Board.Jobs)+columns-1)/columns)
	for i, job := range m.Board.Jobs {
		card := boxFrom(room.min.plus(point{width * float64(i%columns), 28 + height*float64(i/columns)}), width-6, height-4)
		line := func(part float64, words string, bold bool) mark {
			at := point{card.centre().x, card.min.y + part*height}
			return text{at: at, words: words, size: min(15, height/4), bold: bold}.within(width - 14)
		}
		marks = append(marks, outline{card.rounded(6), pen{fill: white, stroke: rule, width: 1}},
			line(0.16, job.Name, true), line(0.42, m.Currency.Format(job.Salary)+" on "+either(job.Throws), false))
		m.stands = append(m.stands, stand{point{card.centre().x, card.min.y + 0.73*height}, width - 14, job.Workers})
	}
	heading(196, "Players")
	pitch := min(34, 140/float64((len(m.Players)+1)/2))
	for seat, p := range m.Players {
		at := room.min.plus(point{pieceRadius + middleSize/2*float64(seat%2), 230 + pitch*float64(seat/2)})
		marks = append(marks, m.piece(seat, at)...)
		marks = append(marks, text{at: at.plus(point{pieceRadius + 8, 0}), words: string(p.Name), size: 17, align: left}.within(middleSize/2-44))
	}
	key, _ := layKey(squareKey(), room.min.plus(point{0, 384}), room.min.x+middleSize)
	return append(marks, key.marks...)
}

func either(throws []int) string {
	var words []string
	for _, total := range throws {
		words = append(words, fmt.Sprint(total))
	}
	return strings.Join(words, " or ")
}

func (m *market) piece(seat int, at point) []mark {
	return counter(m.initial(seat), pieceColours[seat%len(pieceColours)], at, pieceRadius)
}

// initial is a player's first letter. If any is shared, or is no letter of the
// font's, the pieces are numbered instead.
func (m *market) initial(seat int) string {
	var letters []rune
	for _, p := range m.Players {
		first, _ := utf8.DecodeRuneInString(string(p.Name))
		if first = unicode.ToUpper(first); !unicode.IsLetter(first) || boldFace().glyph(first) == 0 || slices.Contains(letters, first) {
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
			parts[seat] = part{s.centre.plus(point{pitch * (float64(i) - (n-1)/2), 0}), m.piece(seat, point{})}
			if way, ok := m.headings[name]; ok {
				parts[seat].add(outline{arrowhead(way.times(pieceRadius+10), way.times(8), 12), pen{fill: ink}})
			}
		}
	}
	return parts
}
