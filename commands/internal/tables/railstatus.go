package tables

import (
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/view"
)

func railStatus(out *screen.Screen, s view.Status) {
	railHeading(out, s)
	out.Section(railPlayers(s))
	if s.Round == view.AuctionRound {
		out.Section(privatesTable(s))
	}
	if len(s.Companies) > 0 {
		out.Section(railCompanies(s))
	}
	if s.Round != view.AuctionRound {
		out.Blank()
		out.Paragraph("%s", trainsOnSale(s))
	}
	if len(s.ToOperate) > 0 && !s.Over {
		out.Paragraph("Still to operate: %s.", prose.Join(s.ToOperate, ", "))
	}
	for _, fact := range s.Facts {
		out.Paragraph("%s: %s.", words.Capitalised(fact.Name), fact.Value)
	}
	for _, p := range s.Players {
		if p.Orders != "" {
			out.Paragraph("%s: %s.", p.Name, p.Orders)
		}
	}
}

func railHeading(out *screen.Screen, s view.Status) {
	round := "the auction"
	switch s.Round {
	case view.StockRound:
		round = fmt.Sprintf("stock round %d", s.Turn)
	case view.OperatingRound:
		if round = fmt.Sprintf("operating round %d.%d", s.Turn, s.InSet); s.SetLength > 0 {
			round += fmt.Sprintf(" in a set of %d", s.SetLength)
		}
	}
	bank := " The bank has " + s.Currency.Format(s.Bank) + "."
	if s.EndlessBank {
		bank = ""
	}
	out.Heading("%s, line %d: %s, phase %s.%s", session.TitleLabel(s.Title), s.Seq, round, s.Phase, bank)
}

func factTexts(facts []view.Fact) (texts []string) {
	for _, fact := range facts {
		texts = append(texts, strings.TrimSuffix(fact.Name+": "+fact.Value, ": yes"))
	}
	return texts
}

// stake is a player's part of a company, with a star for the president.
func stake(p view.Player, c view.Company) string {
	held := p.Shares[string(c.ID)]
	switch {
	case held == 0:
		return ""
	case c.President != nil && *c.President == p.Name:
		return prose.Grouped(held) + "%*"
	}
	return prose.Grouped(held) + "%"
}

func railPlayers(s view.Status) *screen.Table {
	t := screen.NewTable(screen.Left("Player"), screen.Right("Cash"), screen.Right("Certs"), screen.Right("Worth"),
		screen.Left("Holdings (* president)"), screen.Left(""))
	companies := moves.AllCompanies(s)
	for _, p := range s.Players {
		var holdings []string
		for _, c := range companies {
			if part := stake(p, c); part != "" {
				holdings = append(holdings, string(c.ID)+":"+part)
			}
		}
		if len(p.Privates) > 0 {
			holdings = append(holdings, prose.Join(p.Privates, " "))
		}
		notes := factTexts(p.Facts)
		if mark := winnerMark(s, p.Name); mark != "" {
			notes = append(notes, mark)
		} else if p.Name == s.Priority && !s.Over && s.Round != view.AuctionRound {
			notes = append(notes, "priority")
		}
		t.Row(string(p.Name), s.Currency.Format(p.Cash), fmt.Sprintf("%d/%d", p.Certificates, p.CertificateLimit),
			s.Currency.Format(p.Worth), strings.Join(holdings, " "), strings.Join(notes, "; "))
	}
	return t
}

func railCompanies(s view.Status) *screen.Table {
	t := screen.NewTable(screen.Left("Company"), screen.Right("Price"), screen.Right("Treasury"), screen.Left("Trains"),
		screen.Left("Tokens"), screen.Right("Last run"), screen.Right("Loans"), screen.Left(""))
	for _, c := range s.Companies {
		tokens, loans, notes := prose.Join(c.Tokens, " "), "", factTexts(c.Facts)
		if c.TokensLeft > 0 {
			tokens = strings.TrimSpace(fmt.Sprintf("%s +%d", tokens, c.TokensLeft))
		}
		if c.Loans > 0 {
			loans = prose.Grouped(c.Loans)
		}
		if len(c.Privates) > 0 {
			notes = append(notes, "owns "+prose.Join(c.Privates, " "))
		}
		if !c.Floated {
			notes = append(notes, "not floated")
		}
		t.Row(string(c.ID), moneyIfAny(s, c.Price), s.Currency.Format(c.Cash), prose.Join(c.Trains, " "), tokens, lastRun(s, c), loans, strings.Join(notes, "; "))
	}
	return t
}

func moneyIfAny(s view.Status, amount events.Money) string {
	if amount == 0 {
		return ""
	}
	return s.Currency.Format(amount)
}

func lastRun(s view.Status, c view.Company) string {
	switch {
	case c.ID == s.Operating && s.Revenue > 0:
		return s.Currency.Format(s.Revenue) + " due"
	case c.LastRun == nil:
		return ""
	case c.LastRun.Revenue == 0:
		return "none"
	case c.LastRun.PaidOut:
		return s.Currency.Format(c.LastRun.Revenue) + " paid"
	}
	return s.Currency.Format(c.LastRun.Revenue) + " kept"
}

func trainsOnSale(s view.Status) string {
	var now []string
	for _, stock := range s.Trains {
		if stock.OnSale {
			now = append(now, fmt.Sprintf("%s at %s (%s)", stock.Name, s.Currency.Format(stock.Price), trainsLeft(stock)))
		}
	}
	if len(now) == 0 {
		return "The bank has no train on sale."
	}
	return "Trains on sale: " + strings.Join(now, ", ") + "."
}

func trainsLeft(stock view.TrainStock) string {
	switch {
	case stock.Left == nil:
		return "unlimited"
	case stock.Discarded:
		return prose.Grouped(*stock.Left) + " discarded"
	}
	return prose.Grouped(*stock.Left) + " left"
}

// privatesTable shows the open privates: in the auction, with prices and bids, and the companies that are sold there.
func privatesTable(s view.Status) *screen.Table {
	heading := "Private"
	if slices.ContainsFunc(s.Unstarted, func(c view.Company) bool {
		return slices.ContainsFunc(s.Privates, func(p view.Private) bool { return p.Lot != nil && string(p.ID) == string(c.ID) })
	}) {
		heading = "Lot"
	}
	t := screen.NewTable(screen.Left(heading), screen.Right("Value"), screen.Right("Price"), screen.Right("Lowest"), screen.Right("Income"),
		screen.Left("Owner"), screen.Left("Bids"), screen.Left(""))
	for _, p := range s.Privates {
		var price, lowest string
		var bids []string
		if lot := p.Lot; lot != nil {
			if lot.Lowest != nil {
				lowest = s.Currency.Format(*lot.Lowest)
			}
			price = s.Currency.Format(lot.Price)
			for _, bidder := range s.Players {
				if bid, ok := lot.Bids[bidder.Name]; ok {
					bids = append(bids, fmt.Sprintf("%s %d", bidder.Name, bid))
				}
			}
		}
		t.Row(string(p.ID), moneyIfAny(s, p.Value), price, lowest, moneyIfAny(s, p.Income), p.Owner, strings.Join(bids, ", "),
			strings.TrimSuffix(p.Name+": "+p.Power, ": "))
	}
	return t
}
