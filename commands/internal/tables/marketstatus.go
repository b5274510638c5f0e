package tables

import (
	"fmt"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

func marketStatus(out *screen.Screen, s view.Status) {
	facts := []string{fmt.Sprintf("%s after line %d", session.TitleLabel(s.Title), s.Seq), fmt.Sprint("round ", s.RoundNumber)}
	if s.LastRound > 0 {
		facts[1] += fmt.Sprint(" of ", s.LastRound)
	}
	if s.Target > 0 {
		facts = append(facts, s.Currency.Format(s.Target)+" wins")
	}
	if s.Deadline != "" {
		facts = append(facts, "time runs out at "+s.Deadline)
	}
	out.Heading("%s", strings.Join(facts, ", "))
	out.Blank()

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
	out.Table(t)
	for _, p := range s.Players {
		if p.Orders != "" {
			out.Paragraph("%s's orders: %s", p.Name, p.BriefOrders)
		}
	}

	columns, prices := []screen.Column{screen.Right("Indicator")}, []string{fmt.Sprint(s.Indicator)}
	for _, q := range s.Stocks {
		columns, prices = append(columns, screen.Right(string(q.ID))), append(prices, s.Currency.Format(q.Price))
	}
	t = screen.NewTable(columns...)
	t.Row(prices...)
	out.Section(t)
}

func marketPrices(out *screen.Screen, game *projection.Log) {
	s := game.Status()
	out.Heading("Prices after line %d, with the indicator on row %d", s.Seq, s.Indicator)
	out.Section(withPriceTrends(quotesTable(s), game))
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

func marketHoldings(out *screen.Screen, game *projection.Log) {
	s := game.Status()
	out.Heading("Holdings after line %d", s.Seq)
	out.Section(withWorthTrends(portfoliosTable(s), game))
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
