package stockmarket

import (
	"fmt"

	"github.com/go-json-experiment/json"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/variants"
)

// StartPosition implements game.Game.
func (g *Game) StartPosition() (now, usual []byte, err error) {
	start := variants.MarketStart{
		Indicator: new(g.row), Round: g.round, Next: string(g.names[g.first]), Players: map[string]variants.MarketSeat{},
	}
	for seat, p := range g.players {
		account := books.Of(events.Seat(seat))
		given := variants.MarketSeat{Cash: new(g.books.Cash(account)), Orders: p.orders}
		for s, held := range g.books.Holdings(account) {
			if given.Shares == nil {
				given.Shares = map[string]events.Shares{}
			}
			given.Shares[string(g.Stocks[s].ID)] = held
		}
		switch {
		case !p.onBoard:
			given.Job = string(g.Jobs[p.job].ID)
		case p.spot.space > 0:
			given.Square = fmt.Sprintf("%s-meeting-%d", g.Squares[p.spot.ring].Stock, p.spot.space)
		default:
			given.Square = fmt.Sprint(p.spot.ring)
		}
		start.Players[string(g.names[seat])] = given
	}
	now, err = json.Marshal(start, json.OmitZeroStructFields(true), json.Deterministic(true))
	return now, []byte("{}"), err
}
