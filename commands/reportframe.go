package commands

import (
	"fmt"
	"slices"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/page"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// frameOf is what a report shows at entry, the last line of a game.
func (c *call) frameOf(entry projection.Entry, game *projection.Log, pictures *draw.Series) page.Frame {
	s := game.Status()
	frame := page.Frame{
		Seq: s.Seq, Round: roundName(s), Next: standing(s),
		Board: pictures.Map(game.Position, runOf(entry)), Chart: pictures.Chart(game.Position),
	}
	for i, price := range pricesOf(s) {
		frame.Prices = append(frame.Prices, page.Figure{Name: price.name, Amount: price.amount, Colour: priceColour(s, i, price.name)})
	}
	for seat, worth := range worthsOf(s) {
		frame.Worth = append(frame.Worth, page.Figure{Name: worth.name, Amount: worth.amount, Colour: draw.SeatCurve(seat)})
	}
	pending := game.Header().Postal && (len(game.Absent()) > 0 || len(game.Postal().Proposals) > 0)
	if pending {
		frame.Next = postalStanding(game)
	}
	frame.Tables = c.recorded(func(c *call) {
		_ = familyOf(s.Title).views["status"](c, game) // Only JSON can fail.
		if pending {
			tellPending(c.out, game)
		}
		if rail, ok := game.Railway(); ok {
			c.moreRailTables(s, rail)
		} else {
			c.moreMarketTables(s)
		}
	})
	return frame
}

// moreMarketTables follow those of status.
func (c *call) moreMarketTables(s view.Status) {
	c.out.Heading("Holdings")
	c.table(portfoliosTable(s))
	c.out.Heading("Prices")
	c.table(quotesTable(s))
}

// moreRailTables follow those of status, which has the privates during the auction.
func (c *call) moreRailTables(s view.Status, rail projection.Railway) {
	c.out.Heading("Holdings")
	c.table(stakesTable(s))
	if len(pricesOf(s)) > 0 {
		c.out.Heading("Prices")
		c.table(sharePricesTable(s))
	}
	c.out.Heading("Trains and phases")
	c.table(trainsTable(s))
	c.table(phasesTable(s, rail.Phases()))
	if len(s.Privates) > 0 && s.Round != view.AuctionRound {
		c.out.Heading("Privates")
		c.table(privatesTable(s))
	}
}

func roundName(s view.Status) string {
	switch {
	case s.Market != nil:
		return fmt.Sprint("Round ", s.RoundNumber)
	case s.Round == view.StockRound:
		return fmt.Sprint("SR ", s.Turn)
	case s.Round == view.OperatingRound:
		return fmt.Sprintf("OR %d.%d", s.Turn, s.InSet)
	}
	return "Auction"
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
