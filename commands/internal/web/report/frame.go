package report

import (
	"cmp"
	"fmt"
	"html/template"
	"strings"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/web/parts"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// frame is the game after one line.
type frame struct {
	// chart has no parts in a game without a stock chart.
	board, chart draw.Markup
	// next says who is to play.
	next   string
	tables []screen.Block
}

// shoot makes the film of a game, and also gives its last frame.
func shoot(game *projection.Log, drawn func()) (f *film, last frame) {
	f = &film{Ledger: ledgerOf(game)}
	for entry := range game.Walk() {
		f.Story = append(f.Story, parts.LineOf(game, entry))
	}
	var pictures draw.Series
	var history parts.History
	round := ""
	for entry, then := range game.Unfold() {
		status, line := then.Status(), &f.Story[entry.Line.Seq-1]
		// What a line did is still told after it has been taken back.
		if line.UndoneBy != 0 {
			line.Happened = parts.LineOf(game, entry).Happened
		}
		// A line belongs to the round in which it was played, though it may begin the next.
		next := tables.RoundName(status)
		if line.Round = cmp.Or(round, next); next != round {
			round, f.Rounds = next, append(f.Rounds, parts.Round{Name: next, Seq: line.Seq})
		}
		last = frameOf(entry, then, status, &pictures)
		f.Board.add(last.board)
		f.Chart.add(last.chart)
		f.Tables.add(last.tables)
		f.Next = append(f.Next, last.next)
		history.Add(status)
		drawn()
	}
	f.Plots = history.Plots()
	return f, last
}

// frameOf is what a report shows at entry, the last line of a game.
func frameOf(entry projection.Entry, game *projection.Log, status view.Status, pictures *draw.Series) frame {
	f := frame{board: pictures.Map(game.Position, status, runOf(entry)), chart: pictures.Chart(game.Position, status), next: session.TurnOf(status)}
	pending := game.Header().Postal && (len(game.Absent()) > 0 || len(game.Postal().Proposals) > 0)
	if pending {
		f.next = session.Standing(game)
	}
	f.tables = screen.Record(func(out *screen.Screen) {
		if tables.Status(out, game); pending {
			tables.Pending(out, game)
		}
		tables.Details(out, game)
	})
	return f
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
