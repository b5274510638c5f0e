package exchange

import (
	"io"
	"strings"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/page"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// pageOf gathers all that a report shows, with a progress bar on stderr.
func pageOf(stderr io.Writer, game *projection.Log, found session.Verdict) *page.Page {
	p := &page.Page{
		Title: session.TitleLabel(game.Header().Title), Players: prose.List(game.Header().Players, "and"), Currency: game.Currency(),
		Sound: found.OK, Warned: len(found.Warnings) > 0, Ledger: pageLedger(game),
	}
	p.Verdict = screen.Record(func(out *screen.Screen) {
		if found.OK {
			tables.Verdict(out, game, found)
		} else {
			out.Paragraph("%s", found.Error.Message)
		}
	})
	for entry := range game.Walk() {
		p.Log = append(p.Log, pageLine(entry))
	}
	var pictures draw.Series
	progress := screen.NewProgress(stderr, "Drawing", len(p.Log))
	defer progress.Close()
	for entry, then := range game.Unfold() {
		// What a line did is still told after it has been taken back.
		if line := &p.Log[entry.Line.Seq-1]; line.UndoneBy != 0 {
			asWritten := pageLine(entry)
			line.Happened, line.Fate = asWritten.Happened, asWritten.Fate
		}
		p.Add(frameOf(entry, then, &pictures))
		progress.Step()
	}
	return p
}

func pageLine(entry projection.Entry) page.Line {
	l := session.HistoryLineOf(entry)
	line := page.Line{
		Seq: l.Seq, When: l.Time.UTC().Format("2006-01-02 15:04 UTC"), By: l.By, Move: screen.Escape(l.Move),
		Happened: screen.Escape(strings.Join(l.Happened, " ")), Fate: string(l.Fate), UndoneBy: l.UndoneBy,
	}
	if l.State == projection.Void {
		line.Void, line.Fate = true, screen.Escape("void: "+l.Why)
	}
	if note, ok := entry.Line.Event.(*events.Note); ok {
		line.Move, line.Happened = "", ""
		for text := range strings.Lines(note.Text) {
			line.Note += screen.Escape(strings.TrimRight(text, "\r\n")) + "\n"
		}
	}
	return line
}

func pageLedger(game *projection.Log) page.Ledger {
	ledger := page.Ledger{Accounts: game.Accounts(), Stocks: game.Stocks()}
	for p := range (session.LedgerFilter{Last: events.Seq(len(game.Lines()))}).Rows(game) {
		ledger.Rows = append(ledger.Rows, page.Transfer{
			Line: p.Seq, From: p.From, To: p.To, Amount: tables.Moved(game, p.Transfer), Purpose: screen.Escape(tables.Purpose(p.Transfer)),
			FromHas: tables.InKind(game, p.Transfer, p.FromBalance), ToHas: tables.InKind(game, p.Transfer, p.ToBalance),
			Stock: p.Stock, Shares: p.Shares != 0,
		})
	}
	return ledger
}
