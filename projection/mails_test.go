package projection

import (
	"slices"
	"testing"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/view"
	"scrip/variants"
)

// BenchmarkMails counts the mails of ten games among bots, without orders and with.
func BenchmarkMails(b *testing.B) {
	for _, title := range []events.Title{"1830", "1849"} {
		b.Run(string(title), func(b *testing.B) {
			var without, with int
			for b.Loop() {
				without, with = countMails(b, title, 10)
			}
			b.ReportMetric(float64(without), "mails")
			b.ReportMetric(float64(with), "mails-with-orders")
		})
	}
}

func TestOrdersPlayTheSameGameInFewerMails(t *testing.T) {
	for _, title := range []events.Title{"1830", "1849"} {
		if without, with := countMails(t, title, 1); with >= without {
			t.Errorf("%s takes %d mails with orders, and %d without", title, with, without)
		}
	}
}

func countMails(t testing.TB, title events.Title, games int) (without, with int) {
	header, err := variants.Resolve(variants.Request{Title: title, Players: SeatNames(4)})
	if err == nil {
		_, err = Simulate(t.Context(), Simulation{Header: header, Games: games, Seed: 1, Save: func(_ int, log *Log) error {
			r := recordOf(t, log)
			without, with = without+r.mails(t, false), with+r.mails(t, true)
			return nil
		}})
	}
	if err != nil {
		t.Fatal(err)
	}
	return without, with
}

// recording is a game as single moves, with the position before each and after the last.
type recording struct {
	header    *events.Header
	moves     []view.Move
	positions []game.Game
}

// recordedLine is the line at which a recording plays a move.
func recordedLine(move int) events.Seq { return events.Seq(move + 2) }

func recordOf(t testing.TB, log *Log) *recording {
	r := &recording{header: log.header}
	for entry := range log.Walk() {
		r.moves = append(r.moves, movesIn(entry)...)
	}
	g := log.checkpoints[0].game.Clone()
	for i, m := range r.moves {
		r.positions = append(r.positions, g.Clone())
		if err := g.Apply(game.Act{By: m.By, Event: m.Event, Line: recordedLine(i)}); err != nil {
			t.Fatal(err)
		}
	}
	r.positions = append(r.positions, g)
	return r
}

func movesIn(entry Entry) (moves []view.Move) {
	for _, h := range entry.Happenings {
		if h.Move != nil {
			moves = append(moves, *h.Move)
		}
	}
	return moves
}

// mails plays the game again. A mail is sent whenever another player has to write a line.
func (r *recording) mails(t testing.TB, withOrders bool) (mails int) {
	log, err := Begin(r.header, Submission{Time: noon})
	if err != nil {
		t.Fatal(err)
	}
	made, writer := 0, events.NoSeat
	play := func(by events.Seat, e events.Event) {
		entry, err := log.Play(Submission{By: r.header.Players[by], Event: e, Time: noon})
		if err != nil {
			t.Fatalf("move %d, %s: %v", made, e.Words(), err)
		}
		for _, m := range movesIn(entry) {
			if want := r.moves[made]; m.By != want.By || m.Event.Words() != want.Event.Words() {
				t.Fatalf("move %d is %q, and was %q", made, m.Event.Words(), want.Event.Words())
			}
			made++
		}
	}
	for made < len(r.moves) {
		m := r.moves[made]
		if m.By != writer {
			mails, writer = mails+1, m.By
		}
		if log.game.Partner(game.Act{By: m.By, Event: m.Event}) != events.NoSeat {
			// A deal goes to the other party for consent.
			mails, writer = mails+1, events.NoSeat
		}
		play(m.By, &events.Order{Kind: events.OrderNone})
		play(m.By, m.Event)
		if !withOrders || made == len(r.moves) || r.moves[made].By == m.By {
			continue
		}
		for _, o := range r.bestOrders(m.By, made) {
			o.Also = true
			play(m.By, &o)
		}
	}
	return mails
}

// bestOrders are those that play the most of a player's next moves just as they were made.
func (r *recording) bestOrders(by events.Seat, from int) (best []events.Order) {
	furthest := r.reach(by, from, nil)
	for _, repeats := range r.repeatsFor(by, from) {
		for _, trading := range r.tradingOrdersFor(by, from) {
			orders := slices.Concat(trading, repeats)
			if reach := r.reach(by, from, orders); reach > furthest {
				best, furthest = orders, reach
			}
		}
	}
	return best
}

// reach is the first move that some orders leave to their player, or -1 if they would play another game.
func (r *recording) reach(by events.Seat, from int, given []events.Order) int {
	var orders []game.Order
	for _, o := range given {
		var err error
		o.Also = true
		if orders, err = r.positions[from].(game.Adviser).WithOrder(by, orders, &o); err != nil {
			return -1
		}
	}
	unseen := recordedLine(from)
	for i, m := range r.moves[from:] {
		if m.By != by {
			continue
		}
		advice := r.positions[from+i].(game.Adviser).Advise(by, orders, unseen)
		switch {
		case advice.Move == nil:
			return from + i
		case advice.Move.Words() != m.Event.Words():
			return -1
		}
		orders, unseen = advice.Orders, recordedLine(from+i)
	}
	return len(r.moves)
}

// repeatsFor lists every choice of a player's companies to repeat.
func (r *recording) repeatsFor(by events.Seat, from int) [][]events.Order {
	choices := [][]events.Order{nil}
	for _, c := range r.positions[from].Status().Companies {
		if c.President == nil || *c.President != r.header.Players[by] || c.LastRun == nil {
			continue
		}
		for _, others := range choices {
			choices = append(choices, append(slices.Clip(others), events.Order{Kind: events.OrderRepeat, Company: c.ID}))
		}
	}
	return choices
}

// tradingOrdersFor lists the orders that might make a player's next bid or purchase.
func (r *recording) tradingOrdersFor(by events.Seat, from int) [][]events.Order {
	choices := [][]events.Order{nil, {{Kind: events.OrderPass}}, {{Kind: events.OrderPass, Always: true}}}
	for _, m := range r.moves[from:] {
		if m.By != by {
			continue
		}
		switch e := m.Event.(type) {
		case *events.Bid:
			return append(choices, []events.Order{{Kind: events.OrderBid, Private: e.Private, Limit: e.Price}})
		case *events.BuyShare:
			for to := e.Percent; to <= 60; to += e.Percent {
				buy := events.Order{Kind: events.OrderBuy, Company: e.Company, To: to}
				if e.From == events.Pool {
					buy.From = events.FromPool
				}
				choices = append(choices, []events.Order{buy})
				buy.Then = events.OrderPass
				choices = append(choices, []events.Order{buy})
			}
			return choices
		}
	}
	return choices
}
