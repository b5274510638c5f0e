package t1856

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
)

// capital says where the money for a company's shares in the IPO goes.
type capital string

const (
	// escrow is the treasury for the first shares, and then the bank, which keeps
	// it for the company until that reaches its destination.
	escrow capital = "escrow"
	// incremental is the treasury.
	incremental capital = "incremental"
	// full is the bank, which pays for all the shares as the company floats.
	full capital = "full"
)

// presentStart is the terms on which a company would start now.
func presentStart(g *rail.Game) start {
	starts := stateOf(g).starts
	for _, row := range starts {
		if g.Depot.Left[g.Train(row.Train).Card] != 0 {
			return row
		}
	}
	return starts[len(starts)-1]
}

// setTerms follows the trains that the bank has sold. A company that has yet to
// start takes the present kind of capital, and one that has yet to begin a turn
// needs the present part of its shares sold.
func setTerms(g *rail.Game) {
	now := presentStart(g)
	for i := range g.Companies {
		c := &g.Companies[i]
		if c.Closed || c.Operated || isNational(g, c) || g.InTurn() && c == g.Operating() {
			continue
		}
		if !c.Started {
			finance(g, c, now.Capital)
		}
		c.Capital.FloatAt = now.Percent
		if c.Floated && charterOf(g, c).Capital != full && 100-g.Held(g.IPO(), c) < now.Percent {
			c.Floated = false
			g.Narrate("%v cannot operate until %d%% of it has been sold.", c, now.Percent)
		}
	}
}

// finance gives a company a kind of capital. One that has reached its destination needs no escrow.
func finance(g *rail.Game, c *rail.Company, kind capital) {
	if kind == escrow && charterOf(g, c).Arrived {
		kind = incremental
	}
	charterOf(g, c).Capital, c.Capital.OnFloat = kind, 0
	c.Capital.FromIPO = kind == incremental || kind == escrow && 100-g.Held(g.IPO(), c) < stateOf(g).escrowAfter
	if kind == full {
		c.Capital.OnFloat = 100
	}
}

// noteEscrow follows a player's payment for a certificate.
func noteEscrow(g *rail.Game, c *rail.Company, cert *rail.Cert, price events.Money) {
	switch own := charterOf(g, c); {
	case own.Capital != escrow || cert.Holder != g.IPO():
	case c.Capital.FromIPO:
		c.Capital.FromIPO = 100-g.Held(g.IPO(), c)+cert.Percent < stateOf(g).escrowAfter
	default:
		own.Escrow += price
		g.Narrate("The bank holds %v in escrow for %v, until that reaches its destination.", own.Escrow, c)
	}
}

// destinationStep looks at every company's destination, whoever is operating.
var destinationStep = rail.Automatic("destinations", func(g *rail.Game) {
	for i := range g.Companies {
		c := &g.Companies[i]
		own := charterOf(g, c)
		if d, seeks := sought(g, c); !seeks || !joined(g, d) {
			continue
		}
		if own.Escrow > 0 {
			g.Narrate("%v has reached its destination, and gets the %v in escrow.", c, own.Escrow)
			g.Because("the bank has held what was paid for the shares of %v beyond the first %d%%: %v", c, stateOf(g).escrowAfter, own.Escrow)
			g.Pay(books.Bank, c.Account, own.Escrow, "escrow", c)
		} else {
			g.Narrate("%v has reached its destination, so it will get all that is paid for its shares.", c)
		}
		own.Arrived, own.Escrow = true, 0
		finance(g, c, incremental)
	}
})

// sought is a company's destination, for as long as reaching it would end an escrow.
func sought(g *rail.Game, c *rail.Company) (destination, bool) {
	if d := stateOf(g).destinations[c.ID]; charterOf(g, c).Capital == escrow && d.From != "" {
		return d, true
	}
	return destination{}, false
}

func joined(g *rail.Game, d destination) bool {
	from, known := g.Map.FindHex(d.From)
	return known && slices.ContainsFunc(d.To, func(id events.Hex) bool {
		to, _ := g.Map.FindHex(id)
		return g.Board.Linked(from, to)
	})
}
