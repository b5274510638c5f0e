package stockmarket

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
	"scrip/projection/view"
	"scrip/variants"
)

// table is a game of Ann and Bob under test.
type table struct {
	*testing.T
	*Game
	clock time.Time
	said  []string
}

// sit opens a game under the text of a variant file.
func sit(t *testing.T, text string) *table {
	t.Helper()
	v, err := variants.Read("test.toml", strings.NewReader("title = 'stock-market'\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	h, err := variants.Resolve(variants.Request{Players: []events.Player{"Ann", "Bob"}, Variant: v})
	if err != nil {
		t.Fatal(err)
	}
	setup, err := variants.Load(h)
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{T: t, Game: g, clock: time.Date(2001, 2, 3, 4, 0, 0, 0, time.UTC)}
	tb.books.Listen(func(h view.Happening) {
		if h.Text != "" {
			tb.said = append(tb.said, h.Text)
		}
	})
	return tb
}

// ann is a variant in which Ann is as given, and Bob is a policeman without cash.
func ann(keys string) string {
	return "start.players.Bob.job = 'policeman'\nstart.players.Ann = {" + keys + "}\n"
}

// try plays one move: "roll 1 2", or "Bob job diver" for a player who is not next.
func (tb *table) try(move string) error {
	words, by := strings.Fields(move), tb.turn
	if seat := slices.Index(tb.names, events.Player(words[0])); seat >= 0 {
		words, by = words[1:], events.Seat(seat)
	}
	words = append(words, "", "")
	number := func(i int) int64 {
		n, _ := strconv.ParseInt(words[i], 10, 64)
		return n
	}
	return tb.Apply(game.Act{By: by, At: tb.clock, Event: map[string]events.Event{
		"job":       &events.Job{Job: events.JobID(words[1])},
		"work":      &events.BackToWork{Job: events.JobID(words[1])},
		"enter":     &events.Enter{Square: events.Square(number(1))},
		"roll":      &events.Roll{Outcome: events.Outcome{Dice: []events.Die{events.Die(number(1)), events.Die(number(2))}}},
		"meeting":   &events.Meeting{Attend: words[1] == "yes"},
		"buy":       &events.Buy{Stock: events.Stock(words[1]), Shares: events.Shares(number(2))},
		"sell":      &events.Sell{Stock: events.Stock(words[1]), Shares: events.Shares(number(2))},
		"pay":       &events.Pay{},
		"broke":     &events.Broke{},
		"done":      &events.Done{},
		"call-time": &events.CallTime{},
		"end-game":  &events.EndGame{},
		"pass":      &events.Pass{},
	}[words[0]]})
}

// play plays moves, with commas between them, that must all be legal.
func (tb *table) play(moves string) {
	tb.Helper()
	for move := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ',' }) {
		if err := tb.try(move); err != nil {
			tb.Fatalf("%s: %v", move, err)
		}
	}
}

// refused checks that err is a refusal with this code, and returns its hint.
func (tb *table) refused(err error, code refusal.Code) string {
	tb.Helper()
	no, ok := errors.AsType[*refusal.Error](err)
	if !ok || no.Code != code {
		tb.Fatalf("got %v (%+v), want a refusal as %s", err, no, code)
	}
	return no.Hint
}

// expect checks that the position, written as "row 25 | Ann $0 at 7 alcoa:3 |
// Bob $0 policeman | Bob throw", holds each of the pieces between bars in want.
func (tb *table) expect(want string) {
	tb.Helper()
	s := tb.Status()
	got := []string{fmt.Sprint("row ", s.Indicator), fmt.Sprint(s.Mover, " ", s.Stage), fmt.Sprint("won by ", s.Winners)}
	for _, p := range s.Players {
		text := fmt.Sprintf("%s $%d", p.Name, p.Cash)
		if p.Job != nil {
			text += " " + *p.Job
		} else if p.Square != nil {
			text += " at " + p.Square.String()
		}
		for _, id := range slices.Sorted(maps.Keys(p.Shares)) {
			text += fmt.Sprintf(" %s:%d", id, p.Shares[id])
		}
		got = append(got, text)
	}
	for piece := range strings.SplitSeq(want, " | ") {
		if !slices.Contains(got, piece) {
			tb.Errorf("want %q in: %s", piece, strings.Join(got, " | "))
		}
	}
}
