package exchange

import (
	"slices"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/page"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// frameOf is what a report shows at entry, the last line of a game.
func frameOf(entry projection.Entry, game *projection.Log, pictures *draw.Series) page.Frame {
	s := game.Status()
	frame := page.Frame{
		Seq: s.Seq, Round: tables.RoundName(s), Next: session.TurnOf(s),
		Board: pictures.Map(game.Position, runOf(entry)), Chart: pictures.Chart(game.Position),
	}
	for i, price := range tables.PricesOf(s) {
		frame.Prices = append(frame.Prices, page.Figure{Name: price.Name, Amount: price.Amount, Colour: priceColour(s, i, price.Name)})
	}
	for seat, worth := range tables.WorthsOf(s) {
		frame.Worth = append(frame.Worth, page.Figure{Name: worth.Name, Amount: worth.Amount, Colour: draw.SeatCurve(seat)})
	}
	pending := game.Header().Postal && (len(game.Absent()) > 0 || len(game.Postal().Proposals) > 0)
	if pending {
		frame.Next = session.Standing(game)
	}
	frame.Tables = screen.Record(func(out *screen.Screen) {
		if tables.Status(out, game); pending {
			tables.Pending(out, game)
		}
		tables.Details(out, game)
	})
	return frame
}

// runOf is the run that a line made, if its trains went anywhere.
func runOf(entry projection.Entry) *events.Run {
	if run, ok := entry.Line.Event.(*events.Run); ok && entry.State == projection.Effective && len(run.Routes) > 0 {
		return run
	}
	return nil
}

// priceColour matches a stock's curve to its squares or its tokens.
func priceColour(s view.Status, index int, name string) string {
	if s.Market != nil {
		return draw.StockCurve(index)
	}
	return draw.Curve(s.Companies[slices.IndexFunc(s.Companies, func(c view.Company) bool { return string(c.ID) == name })].Colour)
}
