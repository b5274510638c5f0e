package commands

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"iter"
	"strings"
	"unicode"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
	"scrip/variants"
)

func init() {
	register(verb{usage: usage{
		name: "ledger", group: auditing,
		summary: "list every transfer of money and shares, with balances",
		about: `Each row has the balances of both accounts after it: their cash or, where shares
move, their holding of that stock. A game's opening balances come out of the box.
Undone moves are left out.`,
		examples: []string{"ledger --player Ann", "ledger --stock alcoa --lines 20-60", "ledger --csv > ledger.csv"},
		flags: func() []cli.Flag {
			return []cli.Flag{
				&cli.StringFlag{Name: "player", Aliases: []string{"account"}, Usage: "only to or from `NAME`: a player, a company, the bank"},
				&cli.StringFlag{Name: "stock", Usage: "only the shares of `STOCK`, and payments for it"},
				&cli.StringFlag{Name: "lines", Usage: "only in the lines `A-B`, A-, -B or A"},
				&cli.BoolFlag{Name: "csv", Usage: "answer in CSV, for a spreadsheet"},
			}
		},
	}, at: true, run: viewing(showLedger)})
}

// posted is a transfer with the balances after it, in what it moved.
type posted struct {
	Seq events.Seq `json:"seq"`
	view.Transfer
	FromBalance int64 `json:"from_balance"`
	ToBalance   int64 `json:"to_balance"`
	// Balance is that of the account which was asked for, if one was.
	Balance *int64 `json:"balance,omitzero"`
}

// ledgerFilter chooses rows. The balances count the other rows too.
type ledgerFilter struct {
	account, stock string
	first, last    events.Seq
}

func (c *call) ledgerFilter(game *projection.Log) (f ledgerFilter, err error) {
	if name := cmp.Or(c.String("player"), c.String("as")); name != "" {
		if f.account, err = accountNamed(game, name); err != nil {
			return f, err
		}
	}
	if c.IsSet("stock") {
		if f.stock, err = anyStockNamed(game, c.String("stock")); err != nil {
			return f, err
		}
	}
	f.first, f.last, err = lineRange(game, c.String("lines"))
	return f, err
}

// lineRange reads A-B, either end of which may be left out, or one line.
func lineRange(game *projection.Log, typed string) (first, last events.Seq, err error) {
	from, to, ranged := strings.Cut(strings.NewReplacer("..", "-", "–", "-", " ", "").Replace(typed), "-")
	if !ranged {
		to = from
	}
	if first, err = lineNumber(game, cmp.Or(from, "1")); err != nil {
		return 0, 0, err
	}
	if last, err = number[events.Seq]("a line number", cmp.Or(to, fmt.Sprint(len(game.Lines())))); err == nil && last < first {
		err = words.Errorf("The lines %s run backwards.", typed).Try("help ledger")
	}
	return first, last, err
}

func (f ledgerFilter) passes(p posted) bool {
	return p.Seq >= f.first && (f.stock == "" || p.Stock == f.stock) &&
		(f.account == "" || p.From == f.account || p.To == f.account)
}

func (f ledgerFilter) rows(game *projection.Log) iter.Seq[posted] {
	return func(yield func(posted) bool) {
		held := balances{}
		for e := range game.Walk() {
			if e.Line.Seq > f.last {
				return
			}
			for _, t := range toldOf(e).Transfers {
				p := held.post(e.Line.Seq, t)
				switch f.account {
				case p.From:
					p.Balance = new(p.FromBalance)
				case p.To:
					p.Balance = new(p.ToBalance)
				}
				if f.passes(p) && !yield(p) {
					return
				}
			}
		}
	}
}

// holding is what an account has of a stock. Cash is the stock without a name.
type holding struct{ account, stock string }

type balances map[holding]int64

func (b balances) post(seq events.Seq, t view.Transfer) posted {
	stock, n := "", int64(t.Amount)
	if t.Shares != 0 {
		stock, n = t.Stock, int64(t.Shares)
	}
	from, to := holding{t.From, stock}, holding{t.To, stock}
	b[from] -= n
	b[to] += n
	return posted{Seq: seq, Transfer: t, FromBalance: b[from], ToBalance: b[to]}
}

func showLedger(c *call, game *projection.Log) error {
	filter, err := c.ledgerFilter(game)
	switch rows := filter.rows(game); {
	case err != nil:
		return err
	case c.json() && c.Bool("csv"):
		return words.Errorf("Choose one of --json and --csv.").Try("ledger --csv")
	case c.json():
		return screen.JSONArray(c.out, rows)
	case c.Bool("csv"):
		return c.ledgerCSV(rows)
	default:
		c.ledgerTable(game, rows, filter.account)
		return nil
	}
}

func (c *call) ledgerTable(game *projection.Log, rows iter.Seq[posted], account string) {
	columns := []screen.Column{screen.Right("Line"), screen.Left("From"), screen.Left("To"), screen.Right("Amount"), screen.Left("For")}
	if account == "" {
		columns = append(columns, screen.Right("From has"), screen.Right("To has"))
	} else {
		columns = append(columns, screen.Right("Balance"))
	}
	t, empty := screen.NewTable(columns...), true
	for p := range rows {
		row := []string{fmt.Sprint(p.Seq), p.From, p.To, moved(game, p.Transfer), purpose(p.Transfer)}
		if p.Balance != nil {
			row = append(row, inKind(game, p.Transfer, *p.Balance))
		} else {
			row = append(row, inKind(game, p.Transfer, p.FromBalance), inKind(game, p.Transfer, p.ToBalance))
		}
		t.Row(row...)
		empty = false
	}
	if empty {
		c.out.Say("There is no such transfer.")
	}
	c.out.Table(t)
}

// inKind writes an amount of what a transfer moves: "$100", "3 sh" or "20%".
func inKind(game *projection.Log, t view.Transfer, n int64) string {
	switch {
	case t.Shares == 0:
		return game.Currency().Format(events.Money(n))
	case game.Header().Title == variants.StockMarket:
		return prose.Grouped(n) + " sh"
	}
	return prose.Grouped(n) + "%"
}

func moved(game *projection.Log, t view.Transfer) string {
	return inKind(game, t, int64(t.Amount)+int64(t.Shares))
}

func purpose(t view.Transfer) string {
	if t.Stock == "" {
		return t.Reason
	}
	return t.Stock + ": " + t.Reason
}

func (c *call) ledgerCSV(rows iter.Seq[posted]) error {
	// A failed write sticks, and is returned at the end.
	w := csv.NewWriter(c.out)
	_ = w.Write([]string{"seq", "from", "to", "amount", "shares", "stock", "reason", "from_balance", "to_balance"})
	for p := range rows {
		amount, shares := fmt.Sprint(p.Amount), ""
		if p.Shares != 0 {
			amount, shares = "", fmt.Sprint(p.Shares)
		}
		_ = w.Write([]string{fmt.Sprint(p.Seq), textCell(p.From), textCell(p.To), amount, shares,
			textCell(p.Stock), textCell(p.Reason), fmt.Sprint(p.FromBalance), fmt.Sprint(p.ToBalance)})
	}
	w.Flush()
	return w.Error()
}

// textCell keeps a spreadsheet from running text as a formula, by an apostrophe
// in front. Some split a row at semicolons, so a cell may also start after one.
func textCell(text string) string {
	pieces := strings.Split(screen.Escape(text), ";")
	for i, piece := range pieces {
		start := strings.TrimLeftFunc(piece, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			pieces[i] = "'" + piece
		}
	}
	return strings.Join(pieces, ";")
}
