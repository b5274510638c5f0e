package rail

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/variants"
)

func (g scenario) placeCompany(p *variants.RailStart, given *variants.StartCompany) error {
	c, key := g.Company(given.ID), "companies."+string(given.ID)
	if c.Started || c.PresidentsCert() == nil {
		return impossible(key, "%v cannot be started in a start position", c)
	}
	part := func(seat events.Seat) events.Percent { return p.Seats[seat].Shares[c.String()] }
	c.President = max(0, given.Seat)
	for i := range p.Seats {
		if part(events.Seat(i)) > part(c.President) {
			c.President = events.Seat(i)
		}
	}
	if part(c.President) < c.PresidentsCert().Percent || given.Seat != events.NoSeat && given.Seat != c.President {
		return impossible(key, "the president of %v is its largest holder, and needs at least %d%%", c, c.PresidentsCert().Percent)
	}
	g.MoveCert(c, c.PresidentsCert(), books.Of(c.President), startReason)
	if double := c.Double(c.Capital.Unsold); given.DoubleSeat != events.NoSeat {
		if double == nil || g.Holding(given.DoubleSeat, c)+double.Percent > part(given.DoubleSeat) {
			return impossible(key+".double", "%s cannot hold a double certificate of %v", given.Double, c)
		}
		g.MoveCert(c, double, books.Of(given.DoubleSeat), startReason)
	}
	for i := range p.Seats {
		if err := g.dealShares(key, c, books.Of(events.Seat(i)), part(events.Seat(i))); err != nil {
			return err
		}
	}
	if err := cmp.Or(g.dealShares(key+".pool", c, g.Pool(), given.Pool), g.priceCompany(key, c, given)); err != nil {
		return err
	}
	g.SettleFloat(c)
	if !c.Floated && (given.Cash != nil || len(given.Trains)+len(given.Placed)+len(given.Privates) > 0) {
		return impossible(key, "%v owns nothing until %d%% of it is sold", c, c.Capital.FloatAt)
	}
	g.setCash(c.Account, given.Cash)
	c.Operated = len(given.Placed) > 0
	return cmp.Or(g.dealTrains(key+".trains", c, given.Trains), g.placeStartTokens(key+".tokens", c, given.Placed),
		g.dealPrivates(key, c.Account, given.Privates))
}

func (g scenario) priceCompany(key string, c *Company, given *variants.StartCompany) error {
	c.Started = true
	if c.Spec.Kind == variants.LocalCompany || c.IsMinor() {
		return nil
	}
	par := g.openPar(cmp.Or(given.Par, given.Price))
	if g.Rules.FixedPars {
		if par = g.openPar(c.Par); given.Price == 0 && given.Cell == nil {
			return nil
		}
	}
	if par == nil && given.Par == 0 {
		par = g.CheapestPar()
	}
	if par == nil {
		return impossible(key+".par", "%d is not a par price in phase %s", given.Par, g.Phase().ID)
	}
	cell := g.Chart.nearest(par, cmp.Or(given.Price, par.Price))
	if given.Cell != nil {
		cell = g.Chart.At(*given.Cell)
	}
	if cell == nil || cell.In(variants.ClosesZone|variants.BankZone) || given.Price != 0 && cell.Price != given.Price {
		return impossible(key+".price", "the chart has no such cell for %v", c)
	}
	c.Par = par.Price
	g.PlaceMarker(c, cell)
	return nil
}

// nearest is the cell of a price that is fewest rows, then columns, from another.
func (c *Chart) nearest(from *Cell, price events.Money) (found *Cell) {
	distance := func(to *Cell) int {
		return 100*max(to.Row-from.Row, from.Row-to.Row) + max(to.Column-from.Column, from.Column-to.Column)
	}
	for _, cell := range slices.Concat(c.rows...) {
		if cell != nil && cell.Price == price && !cell.In(variants.BankZone) && (found == nil || distance(cell) < distance(found)) {
			found = cell
		}
	}
	return found
}

func (g scenario) dealTrains(key string, c *Company, names []string) error {
	for _, name := range names {
		t := g.Train(events.Train(name))
		if rusts := g.Train(t.RustedBy); rusts != nil && g.Depot.sold&(1<<rusts.Card) != 0 {
			return impossible(key, "the %v trains have rusted by phase %s", t, g.Phase().ID)
		}
		if g.Depot.Left[t.Card] > 0 {
			g.Depot.Left[t.Card]--
		}
		c.Trains = append(c.Trains, t)
	}
	if c.TrainCount() > g.TrainLimit(c) {
		return impossible(key, "the limit in phase %s is %d trains", g.Phase().ID, g.TrainLimit(c))
	}
	return nil
}
