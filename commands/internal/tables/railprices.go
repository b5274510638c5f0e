package tables

import (
	"scrip/commands/internal/screen"
	"scrip/commands/internal/textchart"
	"scrip/projection"
	"scrip/projection/view"
)

func railPrices(out *screen.Screen, game *projection.Log) {
	s := game.Status()
	railHeading(out, s)
	stockChart(out, game)
	if len(s.Companies) > 0 {
		out.Section(withPriceTrends(sharePricesTable(s), game))
	}
}

func stockChart(out *screen.Screen, game *projection.Log) {
	rail, _ := game.Railway()
	out.Blank()
	lines, legend := textchart.Draw(rail.Chart(), screen.Width)
	for _, line := range lines {
		out.Line("%s", line)
	}
	out.Blank()
	out.Printf("%s\n", screen.Wrap(legend, screen.Width))
}

func sharePricesTable(s view.Status) *screen.Table {
	t := screen.NewTable(screen.Left("Company"), screen.Left("President"), screen.Right("Price"), screen.Right("Par"),
		screen.Right("IPO"), screen.Right("Own"), screen.Right("Pool"), screen.Right("Last run"))
	for _, company := range s.Companies {
		if company.Cell == nil {
			continue
		}
		president, unsold := "", unsoldParts(company)
		if company.President != nil {
			president = string(*company.President)
		}
		t.Row(string(company.ID), president, s.Currency.Format(company.Price), moneyIfAny(s, company.Par), unsold[0], unsold[1], unsold[2], lastRun(s, company))
	}
	return t
}
