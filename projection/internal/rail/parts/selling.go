package parts

import "scrip/projection/internal/rail"

// HasOperated refuses the sale of a company that has yet to finish a turn.
func HasOperated(g *rail.Game, sale rail.Sale) rail.Refusal {
	if !sale.Company.Operated {
		return g.Refuse(rail.TooEarly, "%v cannot be sold until it has operated.", sale.Company)
	}
	return nil
}

// OneDrop has a sale of any size move the marker one step.
func OneDrop(*rail.Game, rail.Sale, int) int { return 1 }
