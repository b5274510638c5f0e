package tables

import (
	"fmt"

	"scrip/commands/internal/screen"
	"scrip/projection"
	"scrip/projection/view"
)

// moreMarketTables follow those of status.
func moreMarketTables(out *screen.Screen, s view.Status) {
	out.Heading("Holdings")
	out.Section(portfoliosTable(s))
	out.Heading("Prices")
	out.Section(quotesTable(s))
}

// moreRailTables follow those of status, which has the privates during the auction.
func moreRailTables(out *screen.Screen, s view.Status, rail projection.Railway) {
	out.Heading("Holdings")
	out.Section(stakesTable(s))
	if len(PricesOf(s)) > 0 {
		out.Heading("Prices")
		out.Section(sharePricesTable(s))
	}
	out.Heading("Trains and phases")
	out.Section(trainsTable(s))
	out.Section(phasesTable(s, rail.Phases()))
	if len(s.Privates) > 0 && s.Round != view.AuctionRound {
		out.Heading("Privates")
		out.Section(privatesTable(s))
	}
}

// RoundName is a short name for the round of a position.
func RoundName(s view.Status) string {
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
