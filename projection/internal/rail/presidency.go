package rail

import (
	"fmt"

	"scrip/events"
	"scrip/projection/internal/books"
)

// heir is who would take the presidency from a president who held only so much:
// the largest holder above that, and among equals the first to the president's
// left. It is NoSeat if there is none.
func (g *Game) heir(c *Company, kept events.Percent) events.Seat {
	heir := events.NoSeat
	if c.President == events.NoSeat {
		return heir
	}
	most := max(kept, c.PresidentsCert().Percent-1)
	for i, seat := 1, c.President; i < len(g.Players); i++ {
		seat = g.leftOf(seat)
		if held := g.Holding(seat, c); held > most {
			heir, most = seat, held
		}
	}
	return heir
}

// SettlePresidency hands a company to whoever now holds more than its president.
func (g *Game) SettlePresidency(c *Company) {
	if c.President == events.NoSeat {
		return
	}
	if heir := g.heir(c, g.Holding(c.President, c)); heir != events.NoSeat {
		g.ChangePresident(c, heir)
	}
}

// ChangePresident swaps certificates of equal size, so the books do not change.
func (g *Game) ChangePresident(c *Company, heir events.Seat) {
	given := c.handover(heir)
	for _, correct := range g.Rules.Adjust.Handover {
		given = correct(g, c, heir, given)
	}
	g.swapPresident(c, heir, given)
}

// swapPresident has an heir give some certificates for the president's, which may lie in the pool.
func (g *Game) swapPresident(c *Company, heir events.Seat, given []*Cert) {
	holder := books.Of(c.President)
	if c.PresidentsCert().Holder == g.Pool() {
		holder = g.Pool()
	}
	for _, cert := range given {
		g.Reassign(cert, holder)
	}
	g.Reassign(c.PresidentsCert(), books.Of(heir))
	if g.books.Narrating() && heir != c.President {
		g.books.Changed(fmt.Sprintf("The president of %v, from %v to %v", c, g.Player(c.President), g.Player(heir)),
			"%v holds %d%%, and %v now has less", g.Player(heir), g.Holding(heir, c), g.Player(c.President))
	}
	c.President = heir
	g.Narrate("%v becomes president of %v.", g.Player(heir), c)
	notify(g, g.Rules.On.NewPresident, c)
}

// handover is the usual certificates that an heir gives: ordinary shares as far as they go.
func (c *Company) handover(heir events.Seat) []*Cert {
	holder, size := books.Of(heir), c.PresidentsCert().Percent
	if double := c.Double(holder); double != nil && c.inSingles(holder) < size {
		return []*Cert{double}
	}
	return c.Singles(holder, size)
}
