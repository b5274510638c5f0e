package rail

import (
	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
)

// The rules on starting a company.
var (
	CannotStart = refusal.NewRule("cannot-start", "A company is started once, when the title makes it available and its president's certificate is for sale.")
	notPar      = refusal.NewRule("not-a-par-price", "A company starts on one of the par cells that are open in this phase.")
)

// ParStep waits for the par price of a presidency that came with a private.
var ParStep = &Step{
	Name:      "par",
	Task:      "set the par price",
	Exclusive: true,
	Waits:     func(g *Game) bool { return !g.Auction.Over && g.unpriced() != nil },
	Actor:     func(g *Game) Actor { return Actor{Seat: g.unpriced().President} },
	Handlers: []Handler{On(func(g *Game, by events.Seat, e *events.Par) (Effect, Refusal) {
		c := g.unpriced()
		if e.Company != c.ID {
			return nil, g.Refuse(CannotStart, "%v has to set the par price of %v.", g.Player(by), c)
		}
		cell, refused := g.parCell(e.Price)
		if refused != nil {
			return nil, refused
		}
		return func() {
			g.Narrate("%v sets the par price of %v at %v.", g.Player(by), c, cell.Price)
			if cert := c.PresidentsCert(); cert.Holder == c.Capital.Unsold {
				g.Deliver(by, c, cert, "comes with a private")
			}
			g.Start(c, cell)
		}, nil
	})},
	Offer: func(g *Game, o *Offers) {
		for _, par := range g.Chart.pars {
			o.Add(&events.Par{Company: g.unpriced().ID, Price: par.cell.Price}, "set the par price")
		}
	},
}

// unpriced is a company that has a president but no par price, or nil.
func (g *Game) unpriced() *Company {
	for i := range g.Companies {
		if c := &g.Companies[i]; !c.Started && c.President != events.NoSeat {
			return c
		}
	}
	return nil
}

// parCell is the open par cell of a price.
func (g *Game) parCell(price events.Money) (*Cell, Refusal) {
	if cell := g.openPar(price); cell != nil {
		return cell, nil
	}
	return nil, g.Refuse(notPar, "%v is not a par price in phase %s.", price, g.Phase().ID)
}

func (g *Game) openPar(price events.Money) *Cell {
	for _, par := range g.Chart.pars {
		if par.cell.Price == price && par.from <= g.PhaseIndex {
			return par.cell
		}
	}
	return nil
}

// CheapestPar is the open par cell of the lowest price.
func (g *Game) CheapestPar() *Cell {
	var cheapest *Cell
	for _, par := range g.Chart.pars {
		if par.from <= g.PhaseIndex && (cheapest == nil || par.cell.Price < cheapest.Price) {
			cheapest = par.cell
		}
	}
	return cheapest
}

// lowestPar is the cheapest cell on which a company could start.
func (g *Game) lowestPar(c *Company) *Cell {
	if g.Rules.FixedPars {
		return g.openPar(c.Par)
	}
	return g.CheapestPar()
}

// Start gives a company its par, and puts its marker on that cell unless it has to float first.
func (g *Game) Start(c *Company, cell *Cell) {
	c.Started, c.Par = true, cell.Price
	if !g.Rules.FixedPars {
		g.PlaceMarker(c, cell)
	}
	g.SettleFloat(c)
	notify(g, g.Rules.On.Started, c)
}

func (g *Game) mayStart(by events.Seat, c *Company, cell *Cell) Refusal {
	p, cert := g.Player(by), c.PresidentsCert()
	switch {
	case c.Started || cert == nil || cert.Holder != c.Capital.Unsold || cell == nil:
		return g.Refuse(CannotStart, "The president's certificate of %v is not for sale.", c)
	case g.Rules.FixedPars && cell.Price != c.Par:
		return g.Refuse(notPar, "The par price of %v is fixed, at %v.", c, c.Par)
	case g.Stock.Turn.Purchases > 0:
		return g.Refuse(OnePurchase, "%v has already made this turn's purchase.", p)
	case c.Value(cert.Percent, cell.Price) > g.Cash(by):
		return g.Refuse(game.TooLittle, "%v cannot start %v at %v: that costs %v, and %v has %v.",
			p, c, cell.Price, c.Value(cert.Percent, cell.Price), p, g.Cash(by))
	}
	if refused := checkFor(g, g.Rules.May.Start, by, c); refused != nil {
		return refused
	}
	return g.hasRoom(by, c.weight(cert))
}

func planPar(g *Game, by events.Seat, e *events.Par) (Effect, Refusal) {
	c, refused := g.FindCompany(e.Company)
	if refused != nil {
		return nil, refused
	}
	cell, refused := g.parCell(e.Price)
	if refused != nil {
		return nil, refused
	}
	if refused := g.mayStart(by, c, cell); refused != nil {
		return nil, refused
	}
	if refused := g.CheckLimits(by); refused != nil {
		return nil, refused
	}
	return func() {
		cert := c.PresidentsCert()
		price := c.Value(cert.Percent, cell.Price)
		g.Narrate("%v starts %v at %v, and pays %v for %d%%.", g.Player(by), c, cell.Price, price, cert.Percent)
		g.CountPurchase(c)
		g.Stock.Turn.Started = true
		payForCert(g, by, c, cert, price)
		g.Deliver(by, c, cert, "share purchase")
		g.Start(c, cell)
	}, nil
}

func offerPars(g *Game, o *Offers, c *Company) {
	cert := c.PresidentsCert()
	if cert == nil || o.short != nil && g.Stock.Turn.Purchases > 0 {
		return
	}
	for _, par := range g.Chart.pars {
		if cost := c.Value(cert.Percent, par.cell.Price); o.short == nil || cost <= g.Cash(o.actor) {
			o.AddOneOfMany(o.actor, &events.Par{Company: c.ID, Price: par.cell.Price}, "%d%% of %s for %v", cert.Percent, c.Spec.Name, cost)
		}
	}
}
