package commands

import (
	"fmt"
	"slices"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/page"
	"scrip/projection"
	"scrip/projection/view"
)

// frameOf is what a report shows at the last line of a game.
func (c *call) frameOf(_ projection.Entry, game *projection.Log) page.Frame {
	s := game.Status()
	frame := page.Frame{
		Seq: s.Seq, Round: roundName(s), Next: standing(s), Board: new(draw.Map(game.Position)),
		Prices: charted(pricesOf(s), s), Worth: charted(worthsOf(s), view.Status{}),
	}
	if chart, ok := draw.Chart(game.Position); ok {
		frame.Chart = &chart
	}
	pending := game.Header().Postal && (len(absent(game)) > 0 || len(game.Postal().Proposals) > 0)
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
	if len(s.Rail.Privates) > 0 && s.Round != view.AuctionRound {
		c.out.Heading("Privates")
		c.table(privatesTable(s))
	}
}

func roundName(s view.Status) string {
	switch {
	case s.Market != nil:
		return fmt.Sprint("Round ", s.RoundNumber)
	case s.Round == view.StockRound:
		return fmt.Sprint("Stock ", s.Turn)
	case s.Round == view.OperatingRound:
		return fmt.Sprintf("Operating %d.%d", s.Turn, s.InSet)
	}
	return "Auction"
}

// charted gives each figure the colour of its company, if the position has one.
func charted(figures []figure, s view.Status) []page.Figure {
	shown := make([]page.Figure, len(figures))
	for i, f := range figures {
		shown[i] = page.Figure{Name: f.name, Amount: f.amount}
		if s.Rail != nil {
			shown[i].Colour = s.Companies[slices.IndexFunc(s.Companies, func(c view.Company) bool { return string(c.ID) == f.name })].Colour
		}
	}
	return shown
}
