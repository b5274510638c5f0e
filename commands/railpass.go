package commands

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

func init() {
	railMove(usage{name: "pass", summary: "pass your turn, or the step that is waiting", examples: []string{"pass"}}, parsePass)
	registerMove(move{usage: usage{
		name: "done", group: railMoves,
		summary:  "pass what is left of the turn",
		about:    "It stops at a step that needs a choice, such as the run or a compulsory train.",
		examples: []string{"done"},
	}, parse: always[events.Done]})
	railMove(usage{
		name: "order", args: "pass | buy COMPANY | bid PRIVATE LIMIT | none",
		summary: "give a standing order, which plays for you",
		about: `pass: pass in the auction or the stock round until somebody does something that
concerns you. buy: buy a share each turn until the company floats. bid: bid on a
private, or buy it, up to a limit. An order that stops says why.`,
		examples: []string{"order pass", "order buy PRR", "order bid CS 75", "order none"},
	}, parseOrder)
	railMove(usage{
		name: "roll", args: "[NAME...]",
		summary:  "make the draw at set-up; at the table, type its order",
		examples: []string{"roll", "roll RCS IFT SFA ATA AFG CTL"},
	}, parseDraw)
}

func parsePass(t *railTyped) (events.Event, error) {
	waiting := t.rail.Waiting()
	if waiting.Private != "" {
		return &events.Pass{Private: waiting.Private}, nil
	}
	return &events.Pass{Company: waiting.Company}, nil
}

func parseOrder(t *railTyped) (events.Event, error) {
	if err := t.counted(t.args, 1, 3); err != nil {
		return nil, err
	}
	kinds := []events.OrderKind{events.OrderPass, events.OrderBuy, events.OrderBid, events.OrderNone}
	kind, err := words.Match("order", t.args[0], kinds)
	order := &events.Order{Kind: kind}
	switch {
	case err != nil:
	case kind == events.OrderBuy && len(t.args) == 2:
		order.Company, err = companyNamed(t.game, t.args[1])
	case kind == events.OrderBid && len(t.args) == 3:
		if order.Private, err = t.private(t.args[1]); err == nil {
			order.Limit, _, err = t.price(2)
		}
	case kind == events.OrderBuy || kind == events.OrderBid || len(t.args) > 1:
		err = t.misused()
	}
	return order, err
}

func parseDraw(t *railTyped) (events.Event, error) {
	roll, names := new(events.Roll), t.game.Draw().Shuffle
	for _, word := range t.args {
		name, err := words.Exact("name in the draw", word, names)
		if len(names) == 0 {
			name, err = word, nil // for the rules to refuse
		}
		if err != nil {
			return nil, err
		}
		roll.Order = append(roll.Order, name)
	}
	return roll, nil
}
