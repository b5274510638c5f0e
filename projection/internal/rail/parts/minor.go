package parts

import (
	"cmp"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
)

// A minor is a company whose one certificate is the whole of it. It has no
// marker, so it operates before the others, in the order of the title's list.

// StartMinor gives a minor to its owner, with the treasury that its charter names.
func StartMinor(g *rail.Game, c *rail.Company, owner events.Seat) {
	c.Started, c.Floated = true, true
	g.Deliver(owner, c, c.PresidentsCert(), "auction")
	if c.Spec.Treasury > 0 {
		g.Narrate("%s starts with %v.", minorName(c), c.Spec.Treasury)
		g.Pay(books.Bank, c.Account, c.Spec.Treasury, "capital", c)
	}
}

// Minors lists those that have an owner and have not closed, in the title's order.
func Minors(g *rail.Game) (list []*rail.Company) {
	for i := range g.Companies {
		if c := &g.Companies[i]; c.IsMinor() && c.Floated {
			list = append(list, c)
		}
	}
	return list
}

// MinorsOf lists a player's minors, in the title's order.
func MinorsOf(g *rail.Game, owner events.Seat) []*rail.Company {
	return slices.DeleteFunc(Minors(g), func(c *rail.Company) bool { return c.President != owner })
}

// minorName is a minor's kind and id, to begin a sentence with.
func minorName(c *rail.Company) string {
	kind := cmp.Or(string(c.Spec.Kind), "minor")
	return strings.ToUpper(kind[:1]) + kind[1:] + " " + c.String()
}

func payOwnerHalf(g *rail.Game, c *rail.Company) {
	revenue := g.NoteRun(c, g.Op.Turn.Revenue > 0)
	if revenue == 0 {
		return
	}
	g.Narrate("%s pays %v to %v, and keeps %v.", minorName(c), revenue/2, g.Player(c.President), revenue-revenue/2)
	g.Because("the owner gets half of %v: %v", revenue, revenue/2)
	g.Pay(books.Bank, books.Of(c.President), revenue/2, "dividend", c)
	g.Because("%v keeps the rest of %v: %v", c, revenue, revenue-revenue/2)
	g.Pay(books.Bank, c.Account, revenue-revenue/2, "revenue withheld", c)
}

// OperatingInterlude plays one operating round, after which the auction goes on.
func OperatingInterlude(g *rail.Game) {
	g.Op.Number, g.Op.Of = 0, 1
	g.Interrupt(rail.OperatingRound)
}
