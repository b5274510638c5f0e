package rail

import (
	"slices"

	"scrip/projection/view"
)

// ShowWaiting tells who has to decide what, at less cost than a Status.
func (g Reader) ShowWaiting() view.Waiting {
	w := view.Waiting{Seat: g.Next(), OperatingRounds: g.Op.Opened, Progress: view.Progress{Turns: g.TurnCount, Steps: len(g.Rules.Turn)}}
	if g.over() {
		return w
	}
	w.Step = string(g.waiting.Name)
	pass := passOf(g.actor())
	w.Company, w.Private = pass.Company, pass.Private
	if g.InTurn() {
		w.Operating, w.Progress.Steps = g.Operating().ID, g.Op.Turn.Step
	}
	return w
}

// ShowCertificates lists a company's certificates, the one held longest first.
func (g Reader) ShowCertificates(c *Company) []view.Certificate {
	list := make([]view.Certificate, len(c.Certs))
	for i, cert := range c.Certs {
		list[i] = view.Certificate{Index: i, Percent: cert.Percent, President: cert.President, Pledged: cert.Pledged, Seat: g.books.Seat(cert.Holder)}
		for _, place := range places {
			if holder, _ := g.Holder(c, place); holder == cert.Holder {
				list[i].Place = place
			}
		}
	}
	slices.SortStableFunc(list, func(a, b view.Certificate) int { return c.Certs[a.Index].since - c.Certs[b.Index].since })
	return list
}

// ShowChart pictures the stock chart.
func (g Reader) ShowChart() view.Chart {
	shown := view.Chart{Hexagonal: g.Chart.hexagonal}
	order := g.InOrder()
	cells := slices.Concat(g.Chart.rows...)
	shown.Cells = make([]view.ChartCell, 0, len(cells))
	for _, cell := range cells {
		if cell == nil {
			continue
		}
		v := view.ChartCell{Cell: view.Cell{cell.Row, cell.Column}, Price: cell.Price, Zones: zoneNames(cell), Bonus: cell.Bonus}
		v.Par = slices.ContainsFunc(g.Chart.pars, func(p parCell) bool { return p.cell == cell })
		for _, c := range order {
			if c.Cell == cell {
				v.Markers = append(v.Markers, c.ID)
			}
		}
		shown.Cells = append(shown.Cells, v)
	}
	return shown
}

func zoneNames(cell *Cell) (names []string) {
	for i, name := range []string{"yellow", "orange", "brown", "closes", "ends_game", "last_phase", "bank", "split", "top"} {
		if cell.In(1 << i) {
			names = append(names, name)
		}
	}
	return names
}
