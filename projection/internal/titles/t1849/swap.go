package t1849

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// swap is the choice of what a new president gives for the president's certificate.
// Until it is made, the double certificate counts as given.
type swap struct {
	company rail.CompanyIndex
	chooser events.Seat
	// double indexes the company's certificates.
	double int
}

func handover(g *rail.Game, c *rail.Company, heir events.Seat, usual []*rail.Cert) []*rail.Cert {
	s, size := stateOf(g), c.PresidentsCert().Percent
	double, singles := c.Double(books.Of(heir)), c.Singles(books.Of(heir), size)
	if double == nil || len(singles) < int(size/c.Share) {
		return usual
	}
	choice := swap{company: c.Index, chooser: c.President, double: c.IndexOf(double)}
	if g.Switches.On(variants.HeirPicksSwap) {
		choice.chooser = heir
	}
	s.swaps = append(s.swaps, choice)
	return []*rail.Cert{double}
}

var swapStep = &rail.Step{
	Name:      "swap",
	Task:      "choose what is given for the president's certificate",
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return len(stateOf(g).swaps) > 0 },
	Actor:     func(g *rail.Game) rail.Actor { return rail.Actor{Seat: stateOf(g).swaps[0].chooser} },
	Handlers:  []rail.Handler{rail.On(planSwap)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		c := &g.Companies[stateOf(g).swaps[0].company]
		o.Add(&events.Swap{Company: c.ID}, "%v gives two shares of %v", g.Player(c.President), c)
		o.Add(&events.Swap{Company: c.ID, Double: true}, "%v gives the double certificate of %v", g.Player(c.President), c)
	},
}

func planSwap(g *rail.Game, by events.Seat, e *events.Swap) (rail.Effect, rail.Refusal) {
	s := stateOf(g).swaps[0]
	c := &g.Companies[s.company]
	if e.Company != c.ID {
		return nil, g.OutOfPlace(by, e)
	}
	return func() {
		double, heir := &c.Certs[s.double], books.Of(c.President)
		stateOf(g).swaps = stateOf(g).swaps[1:]
		if e.Double {
			g.Narrate("%v gives the double certificate of %v.", g.Player(c.President), c)
			return
		}
		g.Narrate("%v gives two shares of %v, and keeps the double certificate.", g.Player(c.President), c)
		for _, single := range c.Singles(heir, double.Percent) {
			g.Reassign(single, double.Holder)
		}
		g.Reassign(double, heir)
	}, nil
}
