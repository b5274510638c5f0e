package parts

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
)

// Swaps asks what a new president gives for the president's certificate, where that
// could be a double certificate or two single ones.
type Swaps struct {
	// HeirPicks gives the choice to the new president, and not to the old one.
	HeirPicks bool
	// PassTakesDouble lets the chooser pass, and so leave it at the double certificate.
	PassTakesDouble bool
}

// swap is one such choice. Until it is made, the double certificate counts as given.
type swap struct {
	company rail.CompanyIndex
	chooser events.Seat
	// double indexes the company's certificates.
	double int
}

// swapState has the choices that are still to be made. A bankruptcy's sales may call for several.
type swapState struct{ due []swap }

func (s *swapState) Clone() rail.State { return &swapState{slices.Clone(s.due)} }

func swapsOf(g *rail.Game) *swapState { return rail.StateOf[*swapState](g) }

// Add gives a title the rule, and returns the step that it has to list among its interrupts.
func (s Swaps) Add(r *rail.Rules) *rail.Step {
	r.States.Add(&swapState{})
	r.Adjust.Handover.Add(s.handover)
	r.Explain(map[events.Type]string{
		"swap": "A new president who holds the double certificate and two shares gives whichever is chosen for the president's certificate.",
	})
	step := &rail.Step{
		Name:      "swap",
		Task:      "choose what is given for the president's certificate",
		Exclusive: true,
		Waits:     SwapIsDue,
		Actor:     func(g *rail.Game) rail.Actor { return rail.Actor{Seat: swapsOf(g).due[0].chooser} },
		Handlers:  []rail.Handler{rail.On(planSwap)},
		Offer: func(g *rail.Game, o *rail.Offers) {
			c := &g.Companies[swapsOf(g).due[0].company]
			o.Add(&events.Swap{Company: c.ID}, "%v gives two shares of %v", g.Player(c.President), c)
			o.Add(&events.Swap{Company: c.ID, Double: true}, "%v gives the double certificate of %v", g.Player(c.President), c)
		},
	}
	if s.PassTakesDouble {
		step.PassMeans = "take the double certificate"
		step.Pass = func(g *rail.Game) (rail.Effect, rail.Refusal) { return func() { makeSwap(g, true) }, nil }
	}
	return step
}

// SwapIsDue reports whether such a choice has yet to be made.
func SwapIsDue(g *rail.Game) bool { return len(swapsOf(g).due) > 0 }

// DropSwaps forgets the choices that are due for a company whose certificates have since moved on.
func DropSwaps(g *rail.Game, c *rail.Company) {
	s := swapsOf(g)
	s.due = slices.DeleteFunc(s.due, func(choice swap) bool { return choice.company == c.Index })
}

func (s Swaps) handover(g *rail.Game, c *rail.Company, heir events.Seat, usual []*rail.Cert) []*rail.Cert {
	president := c.PresidentsCert()
	double, singles := c.Double(books.Of(heir)), c.Singles(books.Of(heir), president.Percent)
	if double == nil || len(singles) < int(president.Percent/c.Share) {
		return usual
	}
	choice := swap{company: c.Index, chooser: c.President, double: c.IndexOf(double)}
	if s.HeirPicks || president.Holder == g.Pool() {
		choice.chooser = heir
	}
	swapsOf(g).due = append(swapsOf(g).due, choice)
	return []*rail.Cert{double}
}

func planSwap(g *rail.Game, by events.Seat, e *events.Swap) (rail.Effect, rail.Refusal) {
	if e.Company != g.Companies[swapsOf(g).due[0].company].ID {
		return nil, g.OutOfPlace(by, e)
	}
	return func() { makeSwap(g, e.Double) }, nil
}

func makeSwap(g *rail.Game, giveDouble bool) {
	s := swapsOf(g)
	c := &g.Companies[s.due[0].company]
	double, heir := &c.Certs[s.due[0].double], books.Of(c.President)
	s.due = s.due[1:]
	if giveDouble {
		g.Narrate("%v gives the double certificate of %v.", g.Player(c.President), c)
		return
	}
	g.Narrate("%v gives two shares of %v, and keeps the double certificate.", g.Player(c.President), c)
	for _, single := range c.Singles(heir, double.Percent) {
		g.Reassign(single, double.Holder)
	}
	g.Reassign(double, heir)
}
