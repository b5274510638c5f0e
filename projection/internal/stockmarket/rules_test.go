package stockmarket

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
)

const (
	landing   = "rules.meeting_entry = 'landing'\n"
	replacing = "rules.meeting_shares = 'replace'\n"

	bobWithAlcoa = "start.players.Ann.square = 5\nstart.players.Bob = {square=5, cash=0, shares={alcoa=2}}\n"
)

func TestRules(t *testing.T) {
	for _, c := range []struct{ name, variant, moves, want string }{
		{"the opening", "", "", "row 25 | Ann $0 | Bob $0 | Ann first-job"},
		{"jobs are picked in any order", "", "Bob job diver, job diver", "Ann $0 diver | Bob $0 diver | Ann throw"},
		{"starting cash", "rules.starting_cash = 700", "job doctor", "Ann $700 doctor | Bob $700 | Bob first-job"},
		{"a throw pays every worker", ann("job='policeman'"), "roll 4 5", "row 25 | Ann $100 policeman | Bob $100 policeman | Bob throw"},
		{"doubles earn no second throw", ann("job='doctor'"), "roll 5 5", "Ann $200 doctor | Bob throw"},
		{"a job changed out of turn counts at once", ann("job='doctor'"), "Bob job prospector, roll 6 6", "Bob $400 prospector"},
		{"a changed salary", ann("job='doctor'") + "jobs.doctor.salary = 500", "roll 2 2", "Ann $500 doctor"},
		{"salary runs on until the worker's turn", ann("job='diver', cash=900"), "roll 1 2, roll 5 6", "Ann $1500 diver | Ann throw"},
		{"entering is free and ends the salary", ann("job='diver', cash=20"), "enter 18, roll 1 2", "Ann $20 at 21 | row 28 | Bob throw"},
		{"an even throw leaves START backwards", ann("square=6"), "roll 1 1", "Ann $0 at 4 | row 27"},
		{"the ring closes", ann("square=2"), "roll 2 2", "Ann $0 at 46"},
		{"the indicator bounces at the top", ann("square=10") + "start.indicator = 45", "roll 1 1", "row 35"},
		{"the indicator bounces at the bottom", ann("square=2") + "start.indicator = 7", "roll 1 1", "row 13"},
		{"dividend, then a purchase at the new price", ann("square=5, cash=250, shares={alcoa=2}"), "roll 1 1, buy alcoa 2", "row 24 | Ann $6 at 7 alcoa:4 | Bob throw"},
		{"a late sale funds a purchase at the lowest price", ann("square=5, shares={wool=5}"), "roll 1 1, sell wool 5, buy alcoa 1", "Ann $24 at 7 alcoa:1"},
		{"no purchase opens that could not be paid for", ann("square=5, cash=95, shares={wool=1}"), "roll 1 1", "Bob throw"},
		{"one opens that just could", ann("square=5, cash=96, shares={wool=1}"), "roll 1 1", "Ann purchase"},
		{"a sale before the throw is at the current price", ann("square=5, shares={wool=5}"), "sell wool 2", "Ann $260 at 5 wool:3 | row 25 | Ann throw"},
		{"sell-all pays the lowest price", ann("square=9, shares={maytag=10, wool=1}"), "roll 1 1", "Ann $150 at 11 wool:1 | row 20 | Bob throw"},
		{"START costs $100", ann("square=4, cash=100"), "roll 1 1", "Ann $0 at 6 | Bob throw"},
		{"the broker charges for every share", ann("square=10, cash=99, shares={wool=3, shoe=4}"), "roll 1 1", "Ann $29 at 12 shoe:4 wool:3 | row 45"},
		{"a sale neither shrinks nor settles a fee", ann("square=10, shares={wool=9}"), "roll 1 1, sell wool 4", "Ann $120 at 12 wool:5 | Ann fee"},
		{"the fee is paid whole", ann("square=10, shares={wool=9}"), "roll 1 1, sell wool 4, pay", "Ann $30 at 12 wool:5 | Bob throw"},
		{"passing an entrance asks a holder", ann("square=8, shares={case=4}"), "roll 1 2", "Ann $0 at 9 case:4 | Ann meeting"},
		{"a meeting adds shares", ann("square=8, shares={case=4}"), "roll 1 2, meeting yes", "Ann $0 at CASE-meeting-2 case:12 | row 25 | Bob throw"},
		{"or replaces them", replacing + ann("square=8, shares={case=4}"), "roll 1 2, meeting yes", "Ann $0 at CASE-meeting-2 case:8"},
		{"one throw asks twice", ann("square=8, shares={case=1, alcoa=1}"), "roll 4 4, meeting no, meeting yes", "Ann $0 at ALCOA-meeting-1 alcoa:2 case:1"},
		{"a landing on an entrance asks next turn", ann("square=7, cash=99"), "roll 1 1, buy case 1, roll 1 1, roll 1 1", "Ann $60 at 9 case:1 | Ann meeting"},
		{"the exit does not ask", ann("square='CASE-meeting-9', shares={maytag=1}"), "roll 1 1", "Ann $0 at 2 maytag:1"},
		{"a later entrance does", ann("square='CASE-meeting-9', shares={motors=1}"), "roll 4 4", "Ann $0 at 45 motors:1 | Ann meeting"},
		{"the exit is an ordinary landing", ann("square='CASE-meeting-8', cash=60, shares={maytag=5}"), "roll 1 1", "Ann $70 at 3 maytag:5 | row 22 | Ann purchase"},
		{"selling does not leave a meeting", ann("square='CASE-meeting-1', shares={case=2}"), "sell case 2, roll 1 1", "Ann $90 at CASE-meeting-3"},
		{"under landing, passing is not enough", landing + ann("square=8, shares={case=4}"), "roll 1 2", "Ann $0 at 11 case:4"},
		{"under landing, a holder must go in", landing + ann("square=9, shares={case=4}"), "roll 1 2", "Ann $0 at CASE-meeting-3 case:16"},
		{"broke on a fee ends the turn", ann("square=10, cash=5, shares={wool=9}"), "roll 1 1, broke, work diver", "Ann $0 diver | row 45 | Bob throw"},
		{"broke before the throw keeps it", ann("square=10, cash=5"), "broke, work diver, roll 1 2", "Ann $300 diver | Bob throw"},
		{"the exact target wins as the turn begins", ann("square=5, cash=99870, shares={alcoa=1}"), "", "won by [Ann]"},
		{"only as the player's own turn begins", ann("square=5, cash=100000") + "start.next = 'Bob'", "", "Bob throw"},
		{"no target", "rules.win_target = 0\n" + ann("square=5, cash=900000"), "", "Ann throw"},
		{"the ceiling ends a game without a target", "rules.win_target = 0\n" + ann("square=5, cash=100_000_000_000_000"), "", "won by [Ann]"},
		{"the last round is played out", "rules.round_limit = 1\n" + ann("job='doctor'"), "roll 2 2", "Bob throw"},
		{"and won on worth", "rules.round_limit = 1\n" + ann("job='doctor'"), "roll 2 2, roll 2 3", "won by [Ann]"},
		{"rounds run from whoever starts", "rules.round_limit = 1\nstart.next = 'Bob'\n" + ann("job='doctor'"), "roll 2 2", "Ann throw"},
		{"a sale out of turn is at the lowest price", "rules.sell_out_of_turn = true\n" + bobWithAlcoa, "Bob sell alcoa 2", "Bob $60 at 5 | Ann throw"},
		{"a tie is shared", ann("job='policeman'"), "roll 2 3, end-game", "won by [Ann Bob]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := sit(t, c.variant)
			tb.play(c.moves)
			tb.expect(c.want)
		})
	}
}

func TestRefusals(t *testing.T) {
	shopping, owing := ann("square=5, cash=300, shares={wool=2}"), ann("square=10, shares={wool=9}")
	for _, c := range []struct {
		variant, moves, wrong string
		code                  refusal.Code
		hint                  string
	}{
		{"", "job diver", "roll 1 2", "not-now", "job policeman"},
		{bobWithAlcoa, "", "Bob sell alcoa 2", "not-your-turn", "roll"},
		{"", "", "job pilot", "unknown-name", "job policeman"},
		{ann("job='diver', cash=1000"), "", "roll 1 2", "must-enter", "enter 6"},
		{ann("job='diver'"), "", "enter 7", "not-a-start-square", "enter 6"},
		{ann("job='diver'"), "", "enter -1", "not-a-start-square", "enter 6"},
		{ann("job='diver'"), "", "broke", "cannot-go-broke", "roll"},
		{shopping, "", "roll 0 7", "bad-dice", "roll 3 4"},
		{shopping, "", "Bob roll 1 2", "not-your-turn", "roll"},
		{shopping, "", "job diver", "not-a-worker", "roll"},
		{shopping, "", "enter 6", "not-a-worker", "roll"},
		{shopping, "", "buy wool 1", "no-purchase-open", "roll"},
		{shopping, "", "done", "no-purchase-open", "roll"},
		{shopping, "", "pay", "not-now", "roll"},
		{shopping, "", "pass", "not-now", "roll"},
		{shopping, "", "work diver", "not-now", "roll"},
		{shopping, "", "call-time", "time-left", "roll"},
		{shopping, "", "sell wool 3", "shares-not-held", "sell wool 2"},
		{shopping, "", "sell wool -1", "bad-share-count", "sell wool 1"},
		{shopping, "", "sell gold 1", "unknown-name", "prices"},
		{shopping, "roll 1 1", "roll 1 1", "not-now", "buy alcoa 2"},
		{shopping, "roll 1 1", "buy alcoa 3", "cannot-afford", "buy alcoa 2"},
		{shopping, "roll 1 1", "buy alcoa 9223372036854775807", "cannot-afford", "buy alcoa 2"},
		{shopping, "roll 1 1", "buy alcoa 0", "bad-share-count", "buy alcoa 2"},
		{shopping, "roll 1 1", "buy wool 1", "no-purchase-open", "buy alcoa 2"},
		{shopping, "roll 1 1", "broke", "cannot-go-broke", "buy alcoa 2"},
		{shopping, "roll 1 1, done", "Ann sell wool 1", "not-your-turn", "roll"},
		{shopping, "roll 2 2", "buy case 2", "purchase-limit", "buy case 1"},
		{ann("square=8, shares={case=4}"), "roll 1 2", "sell case 1", "not-now", "meeting yes"},
		{owing, "roll 1 1", "pay", "cannot-afford", "sell wool 3"},
		{owing, "broke", "roll 1 1", "not-now", "job policeman"},
		{owing, "broke", "job diver", "not-now", "job policeman"},
		{owing, "end-game", "roll 1 1", "game-over", "status"},
	} {
		t.Run(c.wrong, func(t *testing.T) {
			tb := sit(t, c.variant)
			tb.play(c.moves)
			before := tb.Status()
			if hint := tb.refused(tb.try(c.wrong), c.code); hint != c.hint {
				t.Errorf("the hint is %q, want %q", hint, c.hint)
			}
			if !reflect.DeepEqual(before, tb.Status()) {
				t.Error("the refused move changed the game")
			}
		})
	}
}

func TestARefusalGivesTheFigures(t *testing.T) {
	tb := sit(t, ann("square=5, cash=1200")+"start.indicator = 26")
	tb.play("roll 1 1")
	if got, want := tb.try("buy alcoa 12").Error(), "Ann cannot buy 12 Alcoa: at $130 they cost $1,560, and Ann has $1,200."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAThrowIsNarrated(t *testing.T) {
	tb := sit(t, ann("square=5, cash=500, shares={mills=1000}")+"start.indicator = 48")
	tb.play("roll 2 3")
	want := []string{
		"Ann throws 2 and 3: 5.",
		"Bob is paid $100 as Policeman.",
		"Ann moves 5 clockwise, from square 5 to square 10 (General Mills).",
		"The indicator moves up 4, turning round at the end, from row 48 to row 48.",
		"Ann collects a dividend of $1,000: $1 a share on 1,000 General Mills.",
	}
	if !slices.Equal(tb.said, want) {
		t.Errorf("said:\n%s", strings.Join(tb.said, "\n"))
	}
}

func TestTimeRunsFromTheFirstThrow(t *testing.T) {
	for _, last := range []string{"roll 1 1", "Ann call-time"} {
		tb := sit(t, "rules.time_limit = '1h'\n"+ann("job='doctor'"))
		tb.clock = tb.clock.Add(48 * time.Hour)
		tb.refused(tb.try("call-time"), "time-left")
		tb.play("roll 2 2")
		tb.clock = tb.clock.Add(time.Hour - time.Second)
		tb.play("roll 1 1")
		tb.refused(tb.try("Bob call-time"), "time-left")
		tb.clock = tb.clock.Add(time.Second)
		tb.play("roll 1 1")
		tb.expect("Bob throw")
		tb.play(last)
		tb.expect("won by [Ann]")
	}
}

func TestCorrections(t *testing.T) {
	tb := sit(t, ann("job='doctor', cash=1000"))
	correct := func(e events.Correct) error { return tb.Apply(game.Act{By: 1, Event: &e}) }
	for _, e := range []events.Correct{
		{From: "Ann", To: "Bob", Amount: 1001},
		{From: "Ann", To: "Ann", Amount: 1},
		{From: "Ann", To: "Bob", Amount: -1},
		{From: "Ann", To: "Bob", Stock: "wool", Shares: 1},
		{From: "bank", To: "Bob", Amount: events.MaxNumber},
		{From: "bank", To: "Bob", Stock: "wool", Shares: events.MaxNumber},
	} {
		tb.refused(correct(e), "bad-correction")
	}
	tb.refused(correct(events.Correct{From: "box", To: "Bob", Amount: 1}), "unknown-name")
	for _, e := range []events.Correct{{From: "Ann", To: "Bob", Amount: 200}, {From: "bank", To: "Bob", Stock: "wool", Shares: 2}} {
		if err := correct(e); err != nil {
			t.Fatal(err)
		}
	}
	tb.play("roll 1 1") // Ann no longer has to enter the market.
	tb.expect("Ann $800 doctor | Bob $200 policeman wool:2")
}
