package tables

import (
	"fmt"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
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
	for _, p := range s.Players {
		if len(p.Facts) > 0 {
			out.Paragraph("%s: %s.", p.Name, strings.Join(factTexts(p.Facts), "; "))
		}
	}
	out.Section(withWorthTrends(worthsTable(s), game))
}

// stakesTable has a row for each company and a column for each holder.
func stakesTable(s view.Status) *screen.Table {
	columns := []screen.Column{screen.Left("")}
	for _, p := range s.Players {
		columns = append(columns, screen.Right(string(p.Name)))
	}
	t := screen.NewTable(append(columns, screen.Right("IPO"), screen.Right("Own"), screen.Right("Pool"))...)
	row := func(label string, cell func(view.Player) string, more ...string) {
		cells := []string{label}
		for _, p := range s.Players {
			cells = append(cells, cell(p))
		}
		if strings.Join(cells[1:], "")+strings.Join(more, "") != "" {
			t.Row(append(cells, more...)...)
		}
	}
	for _, company := range s.Companies {
		row(string(company.ID), func(p view.Player) string { return stake(p, company) }, unsoldParts(company)...)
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
			parts[i] = fmt.Sprintf("%d%%", part)
		}
	}
	return parts
}
