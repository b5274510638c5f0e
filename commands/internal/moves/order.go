package moves

import (
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "order", Syntax: "pass | buy COMPANY | bid PRIVATE LIMIT | repeat COMPANY | none",
	Summary: "give a standing order, which plays for you",
	About: `pass: pass in the auction or the stock round until somebody does something that
concerns you. buy: buy a share each turn until the company floats. bid: bid on a
private, or buy it, up to a limit. repeat: from its next turn on, the company
lays and buys nothing, runs the same routes and pays out or withholds as before.

An order replaces all your earlier ones, unless you add --also; they are then
tried in the order given. An order that stops says why.`,
	Examples: []string{
		"order pass", "order pass --always", "order buy PRR", "order buy PRR --to 40% --from cheapest --then pass",
		"order bid CS 75", "order bid DH 90 --also", "order bid MH 140 --private", "order repeat PRR", "order none",
	},
	Flags: []words.Flag{
		{Name: "to", About: "buy until you hold this `PERCENT`, whether or not the company floats"},
		{Name: "from", About: "buy from `ipo|pool|cheapest` (default: ipo, the unsold shares)"},
		{Name: "then", About: "once the buying is done, go on to `pass`"},
		{Name: "always", Kind: words.Switch, About: "pass to the end of the round, whatever the others do"},
		{Name: "also", Kind: words.Switch, About: "keep your earlier orders in force"},
		{Name: "private", Kind: words.Switch, About: "keep the order out of the log; your own receive or sync then makes its moves"},
	},
}, parseOrder)

func parseOrder(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 3); err != nil {
		return nil, err
	}
	kinds := []events.OrderKind{events.OrderPass, events.OrderBuy, events.OrderBid, events.OrderRepeat, events.OrderNone}
	kind, err := words.Match("order", t.args[0], kinds)
	order := &events.Order{Kind: kind, Always: t.Bool("always"), Also: t.Bool("also")}
	switch {
	case err != nil:
	case (kind == events.OrderBuy || kind == events.OrderRepeat) && len(t.args) == 2:
		order.Company, err = CompanyNamed(t.game, t.args[1])
	case kind == events.OrderBid && len(t.args) == 3:
		if order.Private, err = t.private(t.args[1]); err == nil {
			order.Limit, _, err = t.price(2)
		}
	case kind != events.OrderPass && kind != events.OrderNone || len(t.args) > 1:
		err = t.Misused()
	}
	if err != nil {
		return nil, err
	}
	if err = t.orderFlags(order); t.Bool("private") {
		return PrivateOrder{order}, err
	}
	return order, err
}

// PrivateOrder is an order that its player keeps out of the log.
type PrivateOrder struct{ *events.Order }

// Words implements events.Event.
func (o PrivateOrder) Words() string { return o.Order.Words() + " --private" }

// orderFlags reads the flags that belong to one kind of order.
func (t *railInput) orderFlags(order *events.Order) (err error) {
	switch {
	case order.Always && order.Kind != events.OrderPass:
		return words.Errorf("--always is for order pass.").Try("help order")
	case order.Also && order.Kind == events.OrderNone:
		return words.Errorf("order none withdraws all your orders, so it takes no --also.").Try("help order")
	case order.Kind != events.OrderBuy && (t.IsSet("to") || t.IsSet("from") || t.IsSet("then")):
		return words.Errorf("--to, --from and --then are for order buy.").Try("help order")
	}
	if t.IsSet("to") {
		if order.To, err = words.Number[events.Percent]("a holding", strings.TrimSuffix(t.String("to"), "%")); err != nil {
			return words.WithHint(err, "help order")
		}
		if order.To == 0 {
			return words.Errorf("--to needs a holding above nothing, such as 40%%.").Try("help order")
		}
	}
	if t.IsSet("then") {
		order.Then, err = words.Match("order to go on with", t.String("then"), []events.OrderKind{events.OrderPass})
	}
	if t.IsSet("from") && err == nil {
		order.From, err = orderSource(t.String("from"))
	}
	return words.WithHint(err, "help order")
}

func orderSource(typed string) (events.OrderSource, error) {
	unsold := []events.OrderSource{events.OrderSource(events.IPO), events.OrderSource(events.Treasury)}
	from, err := words.Match("place to buy from", typed, append(unsold, events.FromPool, events.FromCheapest))
	if from == unsold[0] || from == unsold[1] {
		from = events.FromUnsold
	}
	return from, err
}
