package tables

import (
	"slices"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// marketOnSale follows the status in a mail, so that a reader can decide without scrip.
func marketOnSale(out *screen.Screen, game *projection.Log) {
	if s := game.Status(); !s.Over {
		titled(out, "Shares on sale", quotesTable(s))
	}
}

// railOnSale does the same with the stock chart, the unsold shares and the bank's trains.
func railOnSale(out *screen.Screen, game *projection.Log) {
	s := game.Status()
	if s.Over {
		return
	}
	out.Blank()
	out.Heading("Stock chart")
	stockChart(out, game)
	if len(PricesOf(s)) > 0 {
		titled(out, "Shares on sale", sharePricesTable(s))
	}
	var unstarted []events.Company
	for _, move := range game.Moves() {
		if par, ok := move.Event.(*events.Par); ok && !slices.Contains(unstarted, par.Company) {
			unstarted = append(unstarted, par.Company)
		}
	}
	if len(unstarted) > 0 {
		out.Blank()
		hang(out, "", string(s.Mover)+" can start "+prose.List(unstarted, "or")+".")
	}
	titled(out, "Trains", trainsTable(s))
}

func titled(out *screen.Screen, heading string, t *screen.Table) {
	out.Blank()
	out.Heading("%s", heading)
	out.Section(t)
}
