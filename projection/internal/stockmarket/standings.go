package stockmarket

import (
	"fmt"
	"strconv"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/view"
)

// RoundName implements game.Game.
func (g *Game) RoundName() string { return "R" + strconv.Itoa(g.round) }

// WorthParts implements game.Game.
func (g *Game) WorthParts(seat events.Seat) view.WorthParts {
	cash := g.books.Cash(books.Of(seat))
	return view.WorthParts{Cash: cash, Shares: g.worth(seat) - cash}
}

// Endings implements game.Game.
func (g *Game) Endings() (endings []view.Fact) {
	if g.target > 0 {
		var best events.Money
		for seat := range events.Seat(len(g.players)) {
			best = max(best, g.worth(seat))
		}
		endings = append(endings, game.NearTarget(g.books.Currency(), g.target, best))
	}
	if g.lastRound > 0 {
		endings = append(endings, view.Fact{Name: "round limit", Value: fmt.Sprintf("this is round %d of %d", g.round, g.lastRound)})
	}
	if g.timeLimit > 0 {
		endings = append(endings, game.NearDeadline(g.timeLimit, g.deadline, g.now))
	}
	return endings
}

// briefOrders writes orders in the fewest words.
func (g *Game) briefOrders(orders *events.ThrowOrders) string { return orders.Brief(g.books.Stocks()) }
