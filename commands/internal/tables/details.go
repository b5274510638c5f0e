package tables

import (
	"fmt"
	"slices"

	"scrip/commands/internal/screen"
	"scrip/projection"
	"scrip/projection/view"
)

// Details shows the tables that a page has beyond those of Status.
func Details(out *screen.Screen, game *projection.Log) {
	s := game.Status()
	HoldingsAndPrices(out, s)
	if rail, ok := game.Railway(); ok {
		Supplies(out, s, rail.Phases())
	}
}

// HoldingsAndPrices is the first part of Details.
func HoldingsAndPrices(out *screen.Screen, s view.Status) {
	holdings, prices := portfoliosTable, quotesTable
	if s.Rail != nil {
		holdings, prices = stakesTable, sharePricesTable
	}
	out.Heading("Holdings")
	out.Section(holdings(s))
	if len(PricesOf(s)) > 0 {
		out.Heading("Prices")
		out.Section(prices(s))
	}
}

// Supplies is the second part of Details, which only a rail game has. Status has the privates during the auction.
func Supplies(out *screen.Screen, s view.Status, phases []view.Phase) {
	out.Heading("Trains and phases")
	out.Section(trainsTable(s))
	out.Section(phasesTable(s, phases))
	if len(s.Privates) > 0 && s.Round != view.AuctionRound {
		out.Heading("Privates")
		out.Section(privatesTable(s))
	}
}

// SameSupplies reports whether Supplies would show the same for two positions of one game.
func SameSupplies(a, b view.Status) bool {
	sameTrains := func(x, y view.TrainStock) bool {
		left, other := x.Left, y.Left
		x.Left, y.Left = nil, nil
		return x == y && (left == other || left != nil && other != nil && *left == *other)
	}
	return a.Phase == b.Phase && a.Round == b.Round && slices.Equal(a.Privates, b.Privates) && slices.EqualFunc(a.Trains, b.Trains, sameTrains)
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
