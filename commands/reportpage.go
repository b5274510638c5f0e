package commands

import (
	"strings"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/page"
	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// pageOf gathers all that a report shows.
func (c *call) pageOf(game *projection.Log, found verdict) *page.Page {
	p := &page.Page{
		Title: titleLabel(game.Header().Title), Players: prose.List(game.Header().Players, "and"), Currency: game.Currency(),
		Sound: found.OK, Warned: len(found.Warnings) > 0, Ledger: pageLedger(game),
	}
	p.Verdict = c.recorded(func(c *call) {
		if found.OK {
			c.tellVerdict(game, found)
		} else {
			c.out.Say("%s", found.Error.Message)
		}
	})
	for entry := range game.Walk() {
		p.Log = append(p.Log, pageLine(entry))
	}
	var pictures draw.Series
	progress := screen.NewProgress(c.stderr, "Drawing", len(p.Log))
	defer progress.Close()
	for entry, then := range game.Unfold() {
		// What a line did is still told after it has been taken back.
		if line := &p.Log[entry.Line.Seq-1]; line.UndoneBy != 0 {
			asWritten := pageLine(entry)
			line.Happened, line.Fate = asWritten.Happened, asWritten.Fate
		}
		p.Add(c.frameOf(entry, then, &pictures))
		progress.Step()
	}
	return p
}

// recorded gives what show would have put on the screen.
func (c *call) recorded(show func(*call)) []screen.Block {
	return screen.Record(func(out *screen.Screen) {
		twin, con := *c, *c.console
		twin.console, con.out = &con, out
		show(&twin)
	})
}

func pageLine(entry projection.Entry) page.Line {
	l := loggedOf(entry)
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
	for p := range (ledgerFilter{last: events.Seq(len(game.Lines()))}).rows(game) {
		ledger.Rows = append(ledger.Rows, page.Transfer{
			Line: p.Seq, From: p.From, To: p.To, Amount: moved(game, p.Transfer), Purpose: screen.Escape(purpose(p.Transfer)),
			FromHas: inKind(game, p.Transfer, p.FromBalance), ToHas: inKind(game, p.Transfer, p.ToBalance),
			Stock: p.Stock, Shares: p.Shares != 0,
		})
	}
	return ledger
}
