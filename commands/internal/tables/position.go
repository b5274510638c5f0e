// Package tables turns the session's answers into rows and sentences. Each function
// writes to a screen, which is a terminal, the text of a mail or, through
// screen.Record, the blocks of a page.
package tables

import (
	"scrip/commands/internal/screen"
	"scrip/projection"
)

// byFamily makes one view of the two that Stock Market and the rail titles have.
func byFamily(out *screen.Screen, game *projection.Log, market, rail func(*screen.Screen, *projection.Log)) {
	if _, isRail := game.Railway(); isRail {
		rail(out, game)
	} else {
		market(out, game)
	}
}

// Status shows the players, and the stocks or the companies.
func Status(out *screen.Screen, game *projection.Log) { byFamily(out, game, marketStatus, railStatus) }

// Prices shows what each stock costs.
func Prices(out *screen.Screen, game *projection.Log) { byFamily(out, game, marketPrices, railPrices) }

// Holdings shows each player's cash, shares and worth.
func Holdings(out *screen.Screen, game *projection.Log) {
	byFamily(out, game, marketHoldings, railHoldings)
}

// Board shows the board and what stands on it.
func Board(out *screen.Screen, game *projection.Log) { byFamily(out, game, marketBoard, railBoard) }

// Details shows the tables that a page has beyond those of Status.
func Details(out *screen.Screen, game *projection.Log) {
	if rail, ok := game.Railway(); ok {
		moreRailTables(out, game.Status(), rail)
	} else {
		moreMarketTables(out, game.Status())
	}
}
