package commands

import (
	"fmt"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

func init() {
	marketFamily.views = map[string]func(*call, *projection.Log) error{
		"status": marketStatus, "prices": marketPrices, "holdings": marketHoldings, "board": marketBoard,
	}
}

func marketStatus(c *call, game *projection.Log) error { //nolint:unparam // all views have this signature
	s := game.Status()
	facts := []string{fmt.Sprintf("%s after line %d", titleLabel(s.Title), s.Seq), fmt.Sprint("round ", s.RoundNumber)}
	if s.LastRound > 0 {
		facts[1] += fmt.Sprint(" of ", s.LastRound)
	}
	if s.Target > 0 {
		facts = append(facts, s.Currency.Format(s.Target)+" wins")
	}
	if s.Deadline != "" {
		facts = append(facts, "time runs out at "+s.Deadline)
	}
	c.out.Heading("%s", strings.Join(facts, ", "))
	c.out.Blank()

	t := screen.NewTable(screen.Left("Player"), screen.Right("Cash"), screen.Right("Worth"),
		screen.Left("Where"), screen.Left("Shares"), screen.Left(""))
	for _, p := range s.Players {
		var held []string
		for _, q := range s.Stocks {
			if n := p.Shares[string(q.ID)]; n > 0 {
				held = append(held, prose.Grouped(n)+" "+string(q.ID))
			}
		}
		t.Row(string(p.Name), s.Currency.Format(p.Cash), s.Currency.Format(p.Worth), p.Where, strings.Join(held, ", "), winnerMark(s, p.Name))
	}
	c.out.Table(t)
	for _, p := range s.Players {
		if p.Orders != "" {
			c.out.Say("%s's orders: %s", p.Name, p.Orders)
		}
	}

	columns, prices := []screen.Column{screen.Right("Indicator")}, []string{fmt.Sprint(s.Indicator)}
	for _, q := range s.Stocks {
		columns, prices = append(columns, screen.Right(string(q.ID))), append(prices, s.Currency.Format(q.Price))
	}
	t = screen.NewTable(columns...)
	t.Row(prices...)
	c.table(t)
	return nil
}

func marketPrices(c *call, game *projection.Log) error {
	s := game.Status()
	if c.json() {
		return c.out.JSON(struct {
			Seq       events.Seq              `json:"seq"`
			Indicator int                     `json:"indicator"`
			Prices    map[string]events.Money `json:"prices"`
			Stocks    view.ByName[view.Quote] `json:"stocks"`
		}{s.Seq, s.Indicator, s.Prices, s.Stocks})
	}
	c.out.Heading("Prices after line %d, with the indicator on row %d", s.Seq, s.Indicator)
	c.table(withPriceTrends(quotesTable(s), game))
	return nil
}

func quotesTable(s view.Status) *screen.Table {
	money := s.Currency.Format
	t := screen.NewTable(screen.Left("Stock"), screen.Left("Name"), screen.Right("Price"), screen.Right("Change"),
		screen.Right("Range"), screen.Right("Dividend"))
	for _, q := range s.Stocks {
		change := money(q.Change)
		if q.Change > 0 {
			change = "+" + change
		}
		t.Row(string(q.ID), q.Name, money(q.Price), change, money(q.Lowest)+"-"+money(q.Highest), money(q.Dividend))
	}
	return t
}

func marketHoldings(c *call, game *projection.Log) error {
	s := game.Status()
	if c.json() {
		return c.out.JSON(struct {
			Seq     events.Seq               `json:"seq"`
			Players view.ByName[view.Player] `json:"players"`
		}{s.Seq, s.Players})
	}
	c.out.Heading("Holdings after line %d", s.Seq)
	c.table(withWorthTrends(portfoliosTable(s), game))
	return nil
}

func portfoliosTable(s view.Status) *screen.Table {
	money := s.Currency.Format
	t := screen.NewTable(screen.Left("Player"), screen.Left("Holding"), screen.Right("Shares"), screen.Right("Price"),
		screen.Right("Value"), screen.Right("Worth"), screen.Left(""))
	for _, p := range s.Players {
		t.Row(string(p.Name), "cash", "", "", money(p.Cash), money(p.Worth), winnerMark(s, p.Name))
		for _, q := range s.Stocks {
			if n := p.Shares[string(q.ID)]; n > 0 {
				t.Row("", q.Name, prose.Grouped(n), money(q.Price), money(q.Price*events.Money(n)))
			}
		}
	}
	return t
}
