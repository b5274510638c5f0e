package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

func railHoldings(out *screen.Screen, game *projection.Log) {
	s := game.Status()
	railHeading(out, s)
	out.Section(stakesTable(s))
	out.Blank()
	out.Paragraph("A star marks the president. Amounts are in %s.", strings.Trim(s.Currency.Before+s.Currency.After, " ."))
	if slices.ContainsFunc(s.Companies, func(c view.Company) bool { return heldElsewhere(s, c) != "" }) {
		out.Paragraph("Other shares are reserved, under option, or held by another company.")
	}
	if slices.ContainsFunc(s.Players, func(p view.Player) bool { return len(p.Facts) > 0 }) {
		out.Section(playerFactsTable(s))
	}
	out.Section(withWorthTrends(worthsTable(s), game))
}

// playerFactsTable has a column for each kind of fact that some player has, such as a debt.
func playerFactsTable(s view.Status) *screen.Table {
	var names []string
	columns := []screen.Column{screen.Left("Player")}
	for _, p := range s.Players {
		for _, fact := range p.Facts {
			if !slices.Contains(names, fact.Name) {
				names, columns = append(names, fact.Name), append(columns, screen.Left(words.Capitalised(fact.Name)))
			}
		}
	}
	t := screen.NewTable(columns...)
	for _, p := range s.Players {
		cells := make([]string, len(names))
		for _, fact := range p.Facts {
			cell := &cells[slices.Index(names, fact.Name)]
			*cell = strings.TrimPrefix(*cell+"; "+fact.Value, "; ")
		}
		if len(p.Facts) > 0 {
			t.Row(append([]string{string(p.Name)}, cells...)...)
		}
	}
	return t
}

// heldElsewhere is the part of a company that is neither a player's nor on sale, if there is any.
func heldElsewhere(s view.Status, c view.Company) string {
	rest := 100
	for _, p := range s.Players {
		rest -= int(p.Shares[string(c.ID)])
	}
	for _, place := range moves.UnsoldPlaces {
		rest -= int(c.Unsold[place])
	}
	if rest <= 0 || c.Unpriced {
		return ""
	}
	return fmt.Sprintf("%d%%", rest)
}

// stakesTable has a row for each company and a column for each holder.
func stakesTable(s view.Status) *screen.Table {
	columns := []screen.Column{screen.Left("")}
	for _, p := range s.Players {
		columns = append(columns, screen.Right(string(p.Name)))
	}
	t := screen.NewTable(append(columns, screen.Right("IPO"), screen.Right("Own"), screen.Right("Pool"), screen.Right("Other"))...)
	var cells []string
	row := func(label string, cell func(view.Player) string, more ...string) {
		cells = append(cells[:0], label)
		for _, p := range s.Players {
			cells = append(cells, cell(p))
		}
		if cells = append(cells, more...); cmp.Or(cells[1:]...) != "" {
			t.Row(cells...)
		}
	}
	for _, company := range s.Companies {
		row(string(company.ID), func(p view.Player) string { return stake(p, company) }, append(unsoldParts(company), heldElsewhere(s, company))...)
	}
	for _, company := range s.Unstarted {
		row(string(company.ID), func(p view.Player) string { return stake(p, company) })
	}
	for i := range s.Privates {
		row("Private", func(p view.Player) string {
			if i >= len(p.Privates) {
				return ""
			}
			return string(p.Privates[i])
		})
	}
	row("Certs", func(p view.Player) string { return fmt.Sprintf("%d/%d", p.Certificates, p.CertificateLimit) })
	row("Cash", func(p view.Player) string { return prose.Grouped(p.Cash) })
	return t
}

func unsoldParts(c view.Company) []string {
	parts := make([]string, len(moves.UnsoldPlaces))
	for i, place := range moves.UnsoldPlaces {
		if part := c.Unsold[place]; part > 0 {
			parts[i] = prose.Grouped(part) + "%"
		}
	}
	return parts
}
