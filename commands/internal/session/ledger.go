package session

import (
	"iter"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// LedgerRow is a transfer with the balances after it, in what it moved.
type LedgerRow struct {
	Seq events.Seq `json:"seq"`
	view.Transfer
	FromBalance int64 `json:"from_balance"`
	ToBalance   int64 `json:"to_balance"`
	// Balance is that of the account which was asked for, if one was.
	Balance *int64 `json:"balance,omitzero"`
}

// LedgerFilter chooses rows. The balances count the other rows too.
type LedgerFilter struct {
	Account, Stock string
	Lines          Lines
}

func (f LedgerFilter) passes(p LedgerRow) bool {
	return f.Lines.Has(p.Seq) && (f.Stock == "" || p.Stock == f.Stock) &&
		(f.Account == "" || p.From == f.Account || p.To == f.Account)
}

// Rows yields the transfers that pass the filter, in their order.
func (f LedgerFilter) Rows(game *projection.Log) iter.Seq[LedgerRow] {
	return func(yield func(LedgerRow) bool) {
		held := balances{}
		for e := range game.Walk() {
			if f.Lines.endBefore(e.Line.Seq) {
				return
			}
			for _, t := range Narrate(e).Transfers {
				p := held.post(e.Line.Seq, t)
				switch f.Account {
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

func (b balances) post(seq events.Seq, t view.Transfer) LedgerRow {
	stock, n := "", int64(t.Amount)
	if t.Shares != 0 {
		stock, n = t.Stock, int64(t.Shares)
	}
	from, to := holding{t.From, stock}, holding{t.To, stock}
	b[from] -= n
	b[to] += n
	return LedgerRow{Seq: seq, Transfer: t, FromBalance: b[from], ToBalance: b[to]}
}
