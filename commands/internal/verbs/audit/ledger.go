package audit

import (
	"cmp"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
)

var ledgerVerb = &verbs.Verb{Usage: words.Usage{
	Name: "ledger", Group: words.Auditing,
	Summary: "list every transfer of money and shares, with balances",
	About: `Each row has the balances of both accounts after it: their cash or, where shares
move, their holding of that stock. A game's opening balances come out of the box.
Undone moves are left out.`,
	Examples: []string{"ledger --player Ann --round OR5.1", "ledger --stock alcoa --lines 20-60", "ledger --csv > ledger.csv"},
	Flags: []words.Flag{
		{Name: "player", Aliases: []string{"account"}, About: "only to or from `NAME`: a player, a company, the bank"},
		{Name: "stock", About: "only the shares of `STOCK`, and payments for it"},
		verbs.LinesFlag, verbs.RoundFlag,
		{Name: "csv", Kind: words.Switch, About: "answer in CSV, for a spreadsheet"},
	},
}, At: true, Run: verbs.Viewing(showLedger)}

func ledgerFilter(c *verbs.Call, game *projection.Log) (f session.LedgerFilter, err error) {
	if name := cmp.Or(c.String("player"), c.String("as")); name != "" {
		if f.Account, err = moves.AccountNamed(game, name); err != nil {
			return f, err
		}
	}
	if c.IsSet("stock") {
		if f.Stock, err = moves.AnyStockNamed(game, c.String("stock")); err != nil {
			return f, err
		}
	}
	f.Lines, err = c.Lines(game)
	return f, err
}

func showLedger(c *verbs.Call, game *projection.Log) error {
	filter, err := ledgerFilter(c, game)
	switch rows := filter.Rows(game); {
	case err != nil:
		return err
	case c.JSON() && c.Bool("csv"):
		return words.Errorf("Choose one of --json and --csv.").Try("ledger --csv")
	case c.JSON():
		return screen.JSONArray(c.Out, rows)
	case c.Bool("csv"):
		return tables.LedgerCSV(c.Out, rows)
	default:
		tables.Ledger(c.Out, game, rows, filter.Account)
		return nil
	}
}
