package commands

import (
	"scrip/commands/internal/screen"
	"scrip/commands/internal/textchart"
	"scrip/projection"
	"scrip/projection/view"
)

func showRailPrices(c *call, game *projection.Log) error {
	s := game.Status()
	rail, _ := game.Railway()
	chart := rail.Chart()
	if c.json() {
		return c.out.JSON(struct {
			Companies view.ByName[view.Company] `json:"companies"`
			Chart     view.Chart                `json:"chart"`
		}{s.Companies, chart})
	}
	c.railHeading(s)
	c.out.Blank()
	lines, legend := textchart.Draw(chart, screen.Width)
	for _, line := range lines {
		c.out.Line("%s", line)
	}
	c.out.Blank()
	c.out.Printf("%s\n", screen.Wrap(legend, screen.Width))
	if len(s.Companies) > 0 {
		c.table(withPriceTrends(sharePricesTable(s), game))
	}
	return nil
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
