package report

import (
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/web/parts"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// frame is the game after one line. It holds no part of the game, which moves on while its tables are made.
type frame struct {
	status view.Status
	// chart has no parts in a game without a stock chart.
	board, chart draw.Markup
	// next says who is to play, and pending what a postal game waits for.
	next    string
	pending []screen.Block
	// phases is set in a rail game, at the lines that change its supplies.
	phases []view.Phase
}

// shoot makes the film of a game, and also gives its last frame and that frame's tables.
func shoot(game *projection.Log, drawn func()) (f *film, last frame, lastTables []screen.Block) {
	f = new(film)
	frames := make(chan frame, 256)
	// The tables take about as long as all the rest, so they are made alongside.
	var tabling sync.WaitGroup
	tabling.Go(func() { lastTables = f.addTables(frames) })
	var pictures draw.Series
	var rounds parts.Rounds
	f.Story = make([]parts.Line, 0, len(game.Lines()))
	for entry, then := range game.Unfold() {
		line := parts.LineOf(game, entry)
		rounds.Place(&line, then.Position)
		last = frameOf(entry, then, last.status, &pictures)
		frames <- last
		f.Board.add(last.board)
		f.Chart.add(last.chart)
		f.Story, f.Next = append(f.Story, line), append(f.Next, last.next)
		drawn()
	}
	close(frames)
	f.Rounds, f.Ledger = rounds.List, ledgerOf(game)
	for entry := range game.Skim(last.status.Seq + 1) {
		// Only the whole log knows a line's fate. What a line did is still told after it has been taken back.
		if line := &f.Story[entry.Line.Seq-1]; entry.State != projection.Effective || entry.Fate != "" {
			final := parts.LineOf(game, entry)
			line.Fate, line.Struck, line.UndoneBy = final.Fate, final.Struck, final.UndoneBy
		}
	}
	tabling.Wait()
	return f, last, lastTables
}

// frameOf is what a report shows at entry, the last line of a game. Before is the status at the line before.
func frameOf(entry projection.Entry, game *projection.Log, before view.Status, pictures *draw.Series) frame {
	s := game.Status()
	f := frame{status: s, board: pictures.Map(game.Position, s, runOf(entry)), chart: pictures.Chart(game.Position, s), next: session.TurnOf(s)}
	if game.Header().Postal && (len(game.Absent()) > 0 || len(game.Postal().Proposals) > 0) {
		f.next, f.pending = session.Standing(game), screen.Record(func(out *screen.Screen) { tables.Pending(out, game) })
	}
	if rail, ok := game.Railway(); ok && (before.Rail == nil || !tables.SameSupplies(before, s)) {
		f.phases = rail.Phases()
	}
	return f
}

// addTables gives the film the tables and the charts of each frame, and returns the last one's tables.
func (f *film) addTables(frames <-chan frame) (blocks []screen.Block) {
	var history parts.History
	var supplies []screen.Block
	for next := range frames {
		if next.phases != nil {
			supplies = screen.Record(func(out *screen.Screen) { tables.Supplies(out, next.status, next.phases) })
		}
		blocks = slices.Concat(
			screen.Record(func(out *screen.Screen) { tables.StatusOf(out, next.status) }), next.pending,
			screen.Record(func(out *screen.Screen) { tables.HoldingsAndPrices(out, next.status) }), supplies)
		f.Tables.add(blocks)
		history.Add(next.status)
	}
	f.Plots = history.Plots()
	return blocks
}

// runOf is the run that a line made, if its trains went anywhere.
func runOf(entry projection.Entry) *events.Run {
	if run, ok := entry.Line.Event.(*events.Run); ok && entry.State == projection.Effective && len(run.Routes) > 0 {
		return run
	}
	return nil
}

// svgOf is a whole picture. Its parts have their text escaped already.
func svgOf(p draw.Markup) template.HTML {
	if p.Parts == nil {
		return ""
	}
	return template.HTML(fmt.Sprintf(`<svg viewBox="0 0 %d %d">%s</svg>`, p.Width, p.Height, strings.Join(p.Parts, "")))
}
