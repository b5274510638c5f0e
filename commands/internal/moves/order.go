package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "order", Syntax: "pass | buy COMPANY | bid PRIVATE LIMIT | none",
	Summary: "give a standing order, which plays for you",
	About: `pass: pass in the auction or the stock round until somebody does something that
concerns you. buy: buy a share each turn until the company floats. bid: bid on a
private, or buy it, up to a limit. An order that stops says why.`,
	Examples: []string{"order pass", "order buy PRR", "order bid CS 75", "order none"},
}, parseOrder)

func parseOrder(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 3); err != nil {
		return nil, err
	}
	kinds := []events.OrderKind{events.OrderPass, events.OrderBuy, events.OrderBid, events.OrderNone}
	kind, err := words.Match("order", t.args[0], kinds)
	order := &events.Order{Kind: kind}
	switch {
	case err != nil:
	case kind == events.OrderBuy && len(t.args) == 2:
		order.Company, err = CompanyNamed(t.game, t.args[1])
	case kind == events.OrderBid && len(t.args) == 3:
		if order.Private, err = t.private(t.args[1]); err == nil {
			order.Limit, _, err = t.price(2)
		}
	case kind == events.OrderBuy || kind == events.OrderBid || len(t.args) > 1:
		err = t.Misused()
	}
	return order, err
}
