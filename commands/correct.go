package commands

import (
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

func init() {
	registerMove(move{usage: usage{
		name: "correct", group: agreeing, args: "FROM TO AMOUNT [STOCK]",
		summary: "move money or shares outside the rules, with a reason",
		about: `FROM and TO are players, the bank, or any other account in the ledger. With a
STOCK, AMOUNT counts shares, or percent in a rail title. In a postal game this is
a proposal that all the others must accept.`,
		examples: []string{`correct bank Ann 100 --reason "agreed handicap"`, `correct Bob Cy 2 alcoa --reason "mistyped sale"`},
		flags: func() []cli.Flag {
			return []cli.Flag{&cli.StringFlag{Name: "reason", Usage: "the `TEXT` that says why, for the log"}}
		},
	}, parse: parseCorrect})
}

func parseCorrect(t *typed) (_ events.Event, err error) {
	if err := t.counted(t.args, 3, 4); err != nil {
		return nil, err
	}
	e := &events.Correct{Reason: strings.TrimSpace(t.String("reason"))}
	if e.Reason == "" {
		return nil, words.Errorf("A correction needs a reason. Add --reason and a few words.").Try(t.examples[0])
	}
	if e.From, err = accountNamed(t.game, t.args[0]); err != nil {
		return nil, err
	}
	if e.To, err = accountNamed(t.game, t.args[1]); err != nil {
		return nil, err
	}
	if len(t.args) == 3 {
		e.Amount, err = number[events.Money]("an amount", t.args[2])
		return e, err
	}
	if e.Stock, err = anyStockNamed(t.game, t.args[3]); err != nil {
		return nil, err
	}
	e.Shares, err = number[events.Shares]("a number of shares", strings.TrimSuffix(t.args[2], "%"))
	return e, err
}

// accountNamed finds an account of the books. A prefix means a player, so that
// "b" is Bob, and not the bank.
func accountNamed(game *projection.Log, typed string) (string, error) {
	account, unknown := words.Exact("account", typed, game.Accounts())
	if unknown == nil {
		return account, nil
	}
	if name, err := words.Match("player", typed, game.Header().Players); err == nil {
		return string(name), nil
	}
	return "", withHint(unknown, "ledger")
}

// anyStockNamed finds a stock or, in a rail title, a company.
func anyStockNamed(game *projection.Log, typed string) (string, error) {
	if game.Header().Title == variants.StockMarket {
		stock, err := stockNamed(game, typed)
		return string(stock), err
	}
	stock, err := words.Match("company", typed, game.Stocks())
	return stock, withHint(err, "prices")
}
