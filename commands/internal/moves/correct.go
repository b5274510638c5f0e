package moves

import (
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "correct", Group: words.Agreeing, Syntax: "FROM TO AMOUNT [STOCK]",
	Summary: "move money or shares outside the rules, with a reason",
	About: `FROM and TO are players, the bank, or any other account in the ledger. With a
STOCK, AMOUNT counts shares, or percent in a rail title. In a postal game this is
a proposal that all the others must accept.`,
	Examples: []string{`correct bank Ann 100 --reason "agreed handicap"`, `correct Bob Cy 2 alcoa --reason "mistyped sale"`},
	Flags:    []words.Flag{{Name: "reason", About: "the `TEXT` that says why, for the log"}},
}, parse: parseCorrect})

func parseCorrect(t *input) (_ events.Event, err error) {
	if err := t.Counted(t.args, 3, 4); err != nil {
		return nil, err
	}
	e := &events.Correct{Reason: strings.TrimSpace(t.String("reason"))}
	if e.Reason == "" {
		return nil, words.Errorf("A correction needs a reason. Add --reason and a few words.").Try(t.Examples[0])
	}
	if e.From, err = AccountNamed(t.game, t.args[0]); err != nil {
		return nil, err
	}
	if e.To, err = AccountNamed(t.game, t.args[1]); err != nil {
		return nil, err
	}
	if len(t.args) == 3 {
		e.Amount, err = words.Number[events.Money]("an amount", t.args[2])
		return e, err
	}
	if e.Stock, err = AnyStockNamed(t.game, t.args[3]); err != nil {
		return nil, err
	}
	e.Shares, err = words.Number[events.Shares]("a number of shares", strings.TrimSuffix(t.args[2], "%"))
	return e, err
}
