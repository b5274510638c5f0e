// Package tables turns the session's answers into rows and sentences. Each function
// writes to a screen, which is a terminal, the text of a mail or, through
// screen.Record, the blocks of a page.
package tables

import (
	"scrip/commands/internal/screen"
	"scrip/projection"
	"scrip/projection/view"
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
func Status(out *screen.Screen, game *projection.Log) { StatusOf(out, game.Status()) }

// StatusOf is Status for a view that is at hand.
func StatusOf(out *screen.Screen, s view.Status) {
	if s.Rail != nil {
		railStatus(out, s)
	} else {
		marketStatus(out, s)
	}
}

// Prices shows what each stock costs.
func Prices(out *screen.Screen, game *projection.Log) { byFamily(out, game, marketPrices, railPrices) }

// Holdings shows each player's cash, shares and worth.
func Holdings(out *screen.Screen, game *projection.Log) {
	byFamily(out, game, marketHoldings, railHoldings)
}

// Board shows the board and what stands on it.
func Board(out *screen.Screen, game *projection.Log) { byFamily(out, game, marketBoard, railBoard) }
