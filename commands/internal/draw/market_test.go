package draw

import (
	"math"
	"slices"
	"strings"
	"testing"

	"scrip/events"
)

// piece is where a piece stands: the last group that has nothing but its letter.
func piece(t *testing.T, svg element, letter string) point {
	t.Helper()
	for _, g := range slices.Backward(svg.Children) {
		if slices.Equal(g.words(), []string{letter}) {
			return g.origin()
		}
	}
	t.Fatalf("there is no piece %s", letter)
	return point{}
}

// near is the lettering of the board around a point.
func near(svg element, at point) (found element) {
	for _, e := range svg.Children[1].all("text") {
		if math.Abs(e.X-at.x) < squareSize/2 && e.Y > at.y-56 && e.Y < at.y+30 {
			found.Children = append(found.Children, e)
		}
	}
	return found
}

const marketPlain = `title = "stock-market"`

const marketPosition = `[start]
indicator = 30
players = { Ann.square = 13, Bob.square = "CASE-meeting-3", Cy.job = "doctor" }
`

func TestPiecesStandWhereThePlayersAre(t *testing.T) {
	svg := parse(t, Map(start(t, marketPosition)))
	wantWords(t, near(svg, piece(t, svg, "A")), "Woolworth", "sell all", "13", "+5")
	wantWords(t, near(svg, piece(t, svg, "B")), "3 for 1")
	wantWords(t, near(svg, piece(t, svg, "C")), "Doctor", "$200 on 4 or 10")
	// J. I. Case's meeting starts at square 9, so its third space lies below square 8.
	if got, want := piece(t, svg, "B").x, newRing(48).centre(8).x; got != want {
		t.Errorf("Bob is at x = %g, want %g", got, want)
	}
}

func TestTheIndicatorIsOnThePresentPrices(t *testing.T) {
	svg := parse(t, Map(start(t, marketPosition)))
	indicator, table := svg.Children[3], svg.Children[4]
	var row []string
	for _, e := range table.all("text") {
		if below := table.origin().y + e.Y - indicator.origin().y; below > 0 && below < 21 {
			row = append(row, e.Text)
		}
	}
	if got, want := strings.Join(row, " "), "30 150 70 55 32 28 35 50 110"; got != want {
		t.Errorf("the marked row reads %s, want %s", got, want)
	}
}

func TestMeetingsThatDoNotPairOffLieBelowTheRing(t *testing.T) {
	svg := parse(t, Map(start(t, "stocks.case.meeting = [1, 2, 7]\n"+marketPosition)))
	wantWords(t, svg, "J. I. Case meeting, from square 9 to 3")
	at := piece(t, svg, "B")
	if wantWords(t, near(svg, at), "7 for 1"); at.y < newRing(48).bounds().max.y {
		t.Errorf("Bob is at %v", at)
	}
}

func TestEverySquareOfAnyRingHasItsOwnPlace(t *testing.T) {
	for squares := 1; squares <= 200; squares++ {
		r, taken := newRing(squares), map[point]bool{}
		for n := range events.Square(squares) {
			at := r.centre(n)
			if taken[at] || r.bounds().union(boxAround(at, squareSize, squareSize)) != r.bounds() ||
				n > 0 && at.minus(r.centre(n-1)).length() != squareSize {
				t.Fatalf("square %d of %d is at %v", n, squares, at)
			}
			taken[at] = true
		}
	}
}

func TestPiecesAreNumberedWhenInitialsWouldNotDo(t *testing.T) {
	for _, names := range [][]events.Player{{"Ann", "abe"}, {"Ann", "太郎"}, {"Ann", "1st"}} {
		m := market{Status: start(t, marketPlain, names...).Status()}
		if m.initial(0) != "1" || m.initial(1) != "2" {
			t.Errorf("%s are %s and %s", names, m.initial(0), m.initial(1))
		}
	}
}
