package report

import (
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/events"
	"scrip/projection"
)

// transfer is a row of the ledger.
type transfer struct {
	Line    events.Seq `json:"line"`
	From    string     `json:"from"`
	To      string     `json:"to"`
	FromHas string     `json:"fromHas"`
	ToHas   string     `json:"toHas"`
	Amount  string     `json:"amount"`
	Purpose string     `json:"purpose"`
	Stock   string     `json:"stock,omitzero"`
	Shares  bool       `json:"shares,omitzero"`
}

func ledgerOf(game *projection.Log) (rows []transfer) {
	for p := range (session.LedgerFilter{}).Rows(game) {
		rows = append(rows, transfer{
			Line: p.Seq, From: p.From, To: p.To, Amount: tables.Moved(game, p.Transfer), Purpose: screen.Escape(tables.Purpose(p.Transfer)),
			FromHas: tables.InKind(game, p.Transfer, p.FromBalance), ToHas: tables.InKind(game, p.Transfer, p.ToBalance),
			Stock: p.Stock, Shares: p.Shares != 0,
		})
	}
	return rows
}
