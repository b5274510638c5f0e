package moves

import (
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "roll", Group: words.MarketMoves, Syntax: "[D1 D2]",
	Summary: "throw the dice; with table dice, type what came up",
	About: `The flags are your orders: they decide for you after the throw, so that nobody
has to wait. Orders replace all earlier ones, and hold until you change them. A
stock without a ceiling is not bought.`,
	Examples: []string{"roll", "roll 3 4", "roll --meeting yes --ceiling alcoa=120 --keep 100 --fee-sell all"},
	Flags: []words.Flag{
		{Name: "meeting", About: "your answer at a meeting: `yes|no|ask`"},
		{Name: "ceiling", Kind: words.List,
			About: "buy all you can of a stock up to this price: `STOCK=PRICE` (repeatable; STOCK may be all)"},
		{Name: "keep", About: "keep this much `CASH` when buying"},
		{Name: "ask-buy", Kind: words.Switch, About: "wait for you at a purchase that no ceiling provides for"},
		{Name: "fee-sell", Commas: true, Kind: words.List,
			About: "sell this `STOCK` for a fee (repeatable, in order; or all)"},
		{Name: "no-orders", Kind: words.Switch, About: "cancel your orders"},
	},
}, parse: parseRoll})

func parseRoll(t *input) (events.Event, error) {
	roll := new(events.Roll)
	for _, word := range t.args {
		die, err := words.Number[events.Die]("the face of a die", word)
		if err != nil {
			return nil, words.WithHint(err, "roll 3 4")
		}
		roll.Dice = append(roll.Dice, die)
	}
	orders, err := parseThrowOrders(t)
	switch cancel := t.Bool("no-orders"); {
	case err != nil:
	case cancel && !orders.None():
		err = words.Errorf("--no-orders cannot go with an order.")
	case cancel || !orders.None() || t.IsSet("keep"):
		roll.Orders = orders
	}
	return roll, words.WithHint(err, "help roll")
}

func parseThrowOrders(t *input) (o *events.ThrowOrders, err error) {
	o = &events.ThrowOrders{AskBuy: t.Bool("ask-buy")}
	if t.IsSet("meeting") {
		if o.Meeting, err = words.Match("answer", t.String("meeting"), []events.Answer{events.Yes, events.No, events.Ask}); err != nil {
			return nil, err
		}
	}
	if t.IsSet("keep") {
		if o.Keep, err = words.Number[events.Money]("an amount to keep", t.String("keep")); err != nil {
			return nil, err
		}
	}
	for _, typed := range t.StringSlice("ceiling") {
		if err := addCeiling(t, o, typed); err != nil {
			return nil, err
		}
	}
	for _, typed := range t.StringSlice("fee-sell") {
		stocks, err := stocksNamed(t, typed)
		if err != nil {
			return nil, err
		}
		for _, stock := range stocks {
			if !slices.Contains(o.FeeSell, stock) {
				o.FeeSell = append(o.FeeSell, stock)
			}
		}
	}
	return o, nil
}

func addCeiling(t *input, o *events.ThrowOrders, typed string) error {
	names, amount, found := strings.Cut(typed, "=")
	if !found {
		return words.Errorf("A ceiling is typed as STOCK=PRICE, such as alcoa=120.")
	}
	stocks, err := stocksNamed(t, names)
	if err != nil {
		return err
	}
	price, err := words.Number[events.Money]("a price", strings.TrimSpace(amount))
	if o.Ceilings == nil {
		o.Ceilings = map[events.Stock]events.Money{}
	}
	for _, stock := range stocks {
		o.Ceilings[stock] = price
	}
	return err
}

// stocksNamed reads stocks with commas between, or "all".
func stocksNamed(t *input, typed string) (stocks []events.Stock, err error) {
	names := strings.Split(typed, ",")
	if strings.EqualFold(typed, "all") {
		names = t.game.Stocks()
	}
	for _, name := range names {
		stock, err := stockNamed(t.game, name)
		if err != nil {
			return nil, err
		}
		stocks = append(stocks, stock)
	}
	return stocks, nil
}
