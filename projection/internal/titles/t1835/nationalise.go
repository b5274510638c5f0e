package t1835

import (
	"iter"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
)

var noNationalising = refusal.NewRule("cannot-nationalise",
	"A player who holds more than half of a floated major may take one certificate of it from another player, as the turn's purchase.")

func (t *tables) nationalisingStep() *rail.Step {
	return &rail.Step{
		Handlers: []rail.Handler{rail.On(t.planNationalise)},
		Waits: func(g *rail.Game) bool {
			for e := range t.candidates(g) {
				if _, refused := t.planNationalise(g, g.Stock.Seat, e); refused == nil {
					return true
				}
			}
			return false
		},
		Offer: func(g *rail.Game, o *rail.Offers) {
			for e := range t.candidates(g) {
				o.Add(e, "for %v, paid to %s", t.takingPrice(g.Company(e.Company), e.Percent), e.From)
			}
		},
	}
}

// candidates yields each size of certificate, from each holder, of the majors that the mover controls.
func (t *tables) candidates(g *rail.Game) iter.Seq[*events.Nationalise] {
	return func(yield func(*events.Nationalise) bool) {
		for i := range g.Companies {
			c := &g.Companies[i]
			if c.Cell == nil || g.Holding(g.Stock.Seat, c) <= t.nationalisation.Above {
				continue
			}
			for j := range g.Players {
				for _, size := range []events.Percent{c.Share, 2 * c.Share} {
					if p := &g.Players[j]; g.Holding(p.Seat, c) >= size && !yield(&events.Nationalise{Company: c.ID, Percent: size, From: p.Name}) {
						return
					}
				}
			}
		}
	}
}

func (t *tables) takingPrice(c *rail.Company, size events.Percent) events.Money {
	return c.Value(size, c.Price()) * events.Money(t.nationalisation.Price) / 100
}

// certToTake finds the certificate that a player names, if they may take it.
func (t *tables) certToTake(g *rail.Game, by events.Seat, c *rail.Company, e *events.Nationalise) (*rail.Cert, rail.Refusal) {
	seat := events.Seat(slices.IndexFunc(g.Players, func(p rail.Player) bool { return p.Name == e.From }))
	switch {
	case seat < 0:
		return nil, g.Refuse(game.UnknownName, "There is no player %q.", e.From)
	case c.Cell == nil:
		return nil, g.Refuse(noNationalising, "%v is not a major that has floated.", c)
	case g.Holding(by, c) <= t.nationalisation.Above:
		return nil, g.Refuse(noNationalising, "%v holds %d%% of %v, and needs more than %d%%.", g.Player(by), g.Holding(by, c), c, t.nationalisation.Above)
	case seat == by:
		return nil, g.Refuse(noNationalising, "%v can take a certificate only from another player.", g.Player(by))
	}
	for _, cert := range c.Ordinary(books.Of(seat)) {
		if cert.Percent == e.Percent {
			return cert, nil
		}
	}
	return nil, g.Refuse(noNationalising, "%s holds no ordinary %d%% certificate of %v.", e.From, e.Percent, c)
}

func (t *tables) planNationalise(g *rail.Game, by events.Seat, e *events.Nationalise) (rail.Effect, rail.Refusal) {
	c, refused := g.FindCompany(e.Company)
	if refused != nil {
		return nil, refused
	}
	cert, refused := t.certToTake(g, by, c, e)
	if refused != nil {
		return nil, refused
	}
	price := t.takingPrice(c, cert.Percent)
	if refused := g.MayBuy(by, c, cert, "", price); refused != nil {
		return nil, refused
	}
	return func() {
		g.Narrate("%v nationalises %d%% of %v from %s for %v.", g.Player(by), cert.Percent, c, e.From, price)
		g.CountPurchase(c)
		g.Because("%d%% of %v is worth %v, and costs %d%% of that: %v", cert.Percent, c, c.Value(cert.Percent, c.Price()), t.nationalisation.Price, price)
		g.Pay(books.Of(by), cert.Holder, price, "nationalisation", c)
		g.Deliver(by, c, cert, "nationalisation")
	}, nil
}
