package parts

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
)

// Dividends is how a title's companies pay out. Its zero value is the family's rule.
type Dividends struct {
	// RisesAtPrice moves the marker only for a payout of at least the share price.
	RisesAtPrice bool
	// Half also lets a company keep half its revenue, rounded down to tens, and pay out the rest.
	Half bool
}

// DividendStep is the family's step for dividends.
var DividendStep = Dividends{}.Step()

// Step pays out or withholds what the trains earned. It never waits for a minor,
// which pays its owner half.
func (d Dividends) Step() *rail.Step {
	task := "pay out or withhold"
	if d.Half {
		task = "pay out, pay half or withhold"
	}
	return &rail.Step{
		Name:  "dividend",
		Task:  task,
		Waits: func(g *rail.Game) bool { return g.Op.Turn.Revenue > 0 && !g.Operating().IsMinor() },
		Handlers: []rail.Handler{
			rail.On(func(g *rail.Game, by events.Seat, e *events.Payout) (rail.Effect, rail.Refusal) {
				c, refused := g.Acting(by, e.Company)
				return rail.Then(func() { d.payOut(g, c, g.NoteRun(c, true)) }, refused, g.CloseStep)
			}),
			rail.On(func(g *rail.Game, by events.Seat, e *events.Withhold) (rail.Effect, rail.Refusal) {
				c, refused := g.Acting(by, e.Company)
				return rail.Then(func() { g.Withhold(c) }, refused, g.CloseStep)
			}),
			rail.On(d.planHalf),
		},
		Offer: d.offer,
		Skip: func(g *rail.Game) {
			if c := g.Operating(); c.IsMinor() {
				payOwnerHalf(g, c)
			} else {
				g.Withhold(c)
			}
		},
	}
}

func (d Dividends) offer(g *rail.Game, o *rail.Offers) {
	c, revenue := g.Operating(), g.Op.Turn.Revenue
	o.Add(&events.Payout{Company: c.ID}, "pay %v to the shareholders", revenue)
	o.Add(&events.PayHalf{Company: c.ID}, "pay %v to the shareholders, and keep %v", revenue-keptHalf(revenue), keptHalf(revenue))
	o.Add(&events.Withhold{Company: c.ID}, "keep %v in the treasury", revenue)
}

func (d Dividends) payOut(g *rail.Game, c *rail.Company, amount events.Money) {
	g.PayOut(c, amount)
	if amount >= c.Price() || !d.RisesAtPrice {
		g.MoveMarker(c, rail.PaysOut, 1)
	}
}

func keptHalf(revenue events.Money) events.Money { return revenue / 20 * 10 }

func (d Dividends) planHalf(g *rail.Game, by events.Seat, e *events.PayHalf) (rail.Effect, rail.Refusal) {
	if !d.Half {
		return nil, nil
	}
	c, refused := g.Acting(by, e.Company)
	return rail.Then(func() {
		revenue := g.NoteRun(c, true)
		kept := keptHalf(revenue)
		g.Narrate("%v withholds %v.", c, kept)
		g.Because("half of %v, rounded down to a multiple of 10: %v", revenue, kept)
		g.Pay(books.Bank, c.Account, kept, "revenue withheld", c)
		d.payOut(g, c, revenue-kept)
	}, refused, g.CloseStep)
}
