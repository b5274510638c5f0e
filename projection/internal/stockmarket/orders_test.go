package stockmarket

import (
	"testing"

	"scrip/events"
	"scrip/projection/internal/game"
)

type ceilings = map[events.Stock]events.Money

// throwWith throws 1 and 1 with orders.
func (tb *table) throwWith(orders *events.ThrowOrders) error {
	return tb.Apply(game.Act{By: tb.turn, Event: &events.Roll{Outcome: events.Outcome{Dice: []events.Die{1, 1}}, Orders: orders}})
}

func TestOrders(t *testing.T) {
	shopping, passing, owing := "square=5, cash=600", "square=8, cash=40, shares={case=4}", "square=10, shares={shoe=2, wool=8}"
	for _, c := range []struct {
		ann    string
		orders events.ThrowOrders
		want   string
	}{
		{shopping, events.ThrowOrders{}, "Ann purchase"},
		{shopping, events.ThrowOrders{Ceilings: ceilings{"alcoa": 126}}, "Ann $96 at 7 alcoa:4 | Bob throw"},
		{shopping, events.ThrowOrders{Ceilings: ceilings{"alcoa": 126}, Keep: 100}, "Ann $222 at 7 alcoa:3"},
		{shopping, events.ThrowOrders{Ceilings: ceilings{"alcoa": 126}, Keep: 900}, "Ann $600 at 7 | Bob throw"},
		{shopping, events.ThrowOrders{Ceilings: ceilings{"alcoa": 125}, AskBuy: true}, "Ann $600 at 7 | Bob throw"},
		{shopping, events.ThrowOrders{Ceilings: ceilings{"wool": 200}}, "Ann $600 at 7 | Bob throw"},
		{shopping, events.ThrowOrders{Ceilings: ceilings{"wool": 200}, AskBuy: true}, "Ann purchase"},
		{"square=7, cash=600", events.ThrowOrders{Ceilings: ceilings{"case": 50}}, "Ann $561 at 9 case:1"},
		{passing, events.ThrowOrders{Meeting: events.Yes}, "Ann $40 at CASE-meeting-1 case:8 | Bob throw"},
		{passing, events.ThrowOrders{Meeting: events.No, Ceilings: ceilings{"mills": 40}}, "Ann $8 at 10 case:4 mills:1 | Bob throw"},
		{passing, events.ThrowOrders{Keep: 1}, "Ann meeting"},
		{owing, events.ThrowOrders{FeeSell: []events.Stock{"wool"}}, "Ann $20 at 12 shoe:2 wool:4 | Bob throw"},
		{owing, events.ThrowOrders{FeeSell: []events.Stock{"shoe", "wool"}}, "Ann $26 at 12 wool:5 | Bob throw"},
		{owing, events.ThrowOrders{FeeSell: []events.Stock{"shoe", "shoe", "shoe"}}, "Ann $0 at 12 shoe:2 wool:8 | Ann fee"},
	} {
		t.Run(c.orders.Words(), func(t *testing.T) {
			tb := sit(t, ann(c.ann))
			if err := tb.throwWith(&c.orders); err != nil {
				t.Fatal(err)
			}
			tb.expect(c.want)
		})
	}
}

func TestOrdersHoldUntilChanged(t *testing.T) {
	tb := sit(t, ann("square=5, cash=600"))
	orders := &events.ThrowOrders{Ceilings: ceilings{"case": 60}}
	for _, given := range []*events.ThrowOrders{orders, nil, nil, nil} {
		if err := tb.throwWith(given); err != nil {
			t.Fatal(err)
		}
		clear(orders.Ceilings) // The game keeps its own copy.
	}
	tb.expect("Ann $563 at 9 case:1 | Ann throw")
	tb.refused(tb.throwWith(&events.ThrowOrders{Ceilings: ceilings{"gold": 1}}), "unknown-name")
	tb.refused(tb.throwWith(&events.ThrowOrders{Meeting: "maybe"}), "bad-throw-orders")
	if got := tb.Status().Players[0].Orders; got != "--ceiling case=60" {
		t.Errorf("the orders in force are %q", got)
	}
	if err := tb.throwWith(&events.ThrowOrders{}); err != nil || tb.Status().Players[0].Orders != "" {
		t.Errorf("the orders were not cancelled: %v", err)
	}
}
