package tables

import (
	"encoding/csv"
	"fmt"
	"iter"
	"strings"
	"unicode"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
	"scrip/variants"
)

// Ledger shows transfers with both balances or, if an account is named, with that one's.
func Ledger(out *screen.Screen, game *projection.Log, rows iter.Seq[session.LedgerRow], account string) {
	columns := []screen.Column{screen.Right("Line"), screen.Left("From"), screen.Left("To"), screen.Right("Amount"), screen.Left("For")}
	if account == "" {
		columns = append(columns, screen.Right("From has"), screen.Right("To has"))
	} else {
		columns = append(columns, screen.Right("Balance"))
	}
	t, empty := screen.NewTable(columns...), true
	for p := range rows {
		row := []string{fmt.Sprint(p.Seq), p.From, p.To, Moved(game, p.Transfer), Purpose(p.Transfer)}
		if p.Balance != nil {
			row = append(row, InKind(game, p.Transfer, *p.Balance))
		} else {
			row = append(row, InKind(game, p.Transfer, p.FromBalance), InKind(game, p.Transfer, p.ToBalance))
		}
		t.Row(row...)
		empty = false
	}
	if empty {
		out.Paragraph("There is no such transfer.")
	}
	out.Table(t)
}

// InKind writes an amount of what a transfer moves: "$100", "3 sh" or "20%".
func InKind(game *projection.Log, t view.Transfer, n int64) string {
	switch {
	case t.Shares == 0:
		return game.Currency().Format(events.Money(n))
	case game.Header().Title == variants.StockMarket:
		return prose.Grouped(n) + " sh"
	}
	return prose.Grouped(n) + "%"
}

// Moved writes the money or the shares that a transfer moves.
func Moved(game *projection.Log, t view.Transfer) string {
	return InKind(game, t, int64(t.Amount)+int64(t.Shares))
}

// Purpose says what a transfer is for.
func Purpose(t view.Transfer) string {
	if t.Stock == "" {
		return t.Reason
	}
	return t.Stock + ": " + t.Reason
}

// LedgerCSV writes transfers for a spreadsheet.
func LedgerCSV(out *screen.Screen, rows iter.Seq[session.LedgerRow]) error {
	// A failed write sticks, and is returned at the end.
	w := csv.NewWriter(out)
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
