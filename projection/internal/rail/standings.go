package rail

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/view"
	"scrip/variants"
)

// RoundName implements game.Game.
func (g *Game) RoundName() string {
	switch g.Round {
	case view.AuctionRound:
		return string(g.Round)
	case view.StockRound:
		return fmt.Sprint("SR", g.Number)
	case view.OperatingRound:
		return fmt.Sprintf("OR%d.%d", g.Number, g.Op.Number)
	}
	return fmt.Sprint(string(g.Round), g.Number)
}

// WorthParts implements game.Game.
func (g *Game) WorthParts(seat events.Seat) view.WorthParts {
	parts := view.WorthParts{Cash: g.Cash(seat)}
	for i := range g.Companies {
		c := &g.Companies[i]
		parts.Shares += c.Value(g.Holding(seat, c), g.quoted(c))
	}
	for p := range g.privatesOf(seat) {
		parts.Privates += p.Value
	}
	byTitle := g.worth(seat) - parts.Cash - parts.Shares - parts.Privates
	parts.Other, parts.Debts = max(0, byTitle), max(0, -byTitle)
	return parts
}

// Endings implements game.Game. A title adds its own to those of its status.
func (g *Game) Endings() (endings []view.Fact) {
	currency, house := g.books.Currency(), &g.House
	if g.end.Due != notDue {
		when := map[due]string{afterSet: "a full set of operating rounds", afterRound: "the operating round", afterTurn: "a company's turn"}
		endings = append(endings, view.Fact{Name: "the end is set", Value: g.end.Why + ", so the game ends with " + when[g.end.Due]})
	}
	if g.Rules.BrokenBank != NeverBreaks {
		endings = append(endings, view.Fact{Name: "bank", Value: currency.Sprintf("%v is left before it breaks", max(0, g.books.Cash(books.Bank)))})
	}
	endings = append(endings, g.NearZone(variants.EndsGameZone)...)
	if house.WinTarget > 0 {
		endings = append(endings, game.NearTarget(currency, house.WinTarget, g.bestWorth()))
	}
	if house.RoundLimit > 0 {
		endings = append(endings, view.Fact{Name: "round limit", Value: fmt.Sprintf("this is set %d of %d", g.Number, house.RoundLimit)})
	}
	if house.TimeLimit > 0 {
		deadline := g.clock.began
		if !deadline.IsZero() {
			deadline = deadline.Add(house.TimeLimit)
		}
		endings = append(endings, game.NearDeadline(house.TimeLimit, deadline, g.clock.now))
	}
	return endings
}

// NearZone says how near the dearest company is to a zone of the chart that ends
// the game. It is empty if the chart has no such zone.
func (g *Game) NearZone(zone variants.Zone) []view.Fact {
	var least events.Money
	for _, cell := range slices.Concat(g.Chart.rows...) {
		if cell.In(zone) && (least == 0 || cell.Price < least) {
			least = cell.Price
		}
	}
	if least == 0 {
		return nil
	}
	text := g.books.Currency().Sprintf("a price of %v ends the game", least)
	var dearest *Company
	for i := range g.Companies {
		if c := &g.Companies[i]; c.Cell != nil && (dearest == nil || c.Price() > dearest.Price()) {
			dearest = c
		}
	}
	if dearest != nil {
		text += g.books.Currency().Sprintf(", and the highest is %s at %v", dearest.String(), dearest.Price())
	}
	return []view.Fact{{Name: "chart", Value: text}}
}
