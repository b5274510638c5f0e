package stockmarket

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/variants"
)

// charge takes a fee at once if cash covers it. If not, the fee stays as it is
// now, however many shares are then sold to meet it.
func (g *Game) charge(fee events.Money) {
	g.fee = fee
	if g.cash() >= fee {
		g.settle()
		return
	}
	g.stage = owing
	if g.books.Narrating() {
		g.books.Narrate("%s owes a %s of %v, and has %v.", g.name(), g.feeName(), fee, g.cash())
	}
	if orders := g.mover().orders; orders != nil {
		g.payByOrder(orders)
	}
}

func (g *Game) pay() error {
	switch {
	case g.stage != owing:
		return g.notNow("pay a fee")
	case g.cash() < g.fee:
		return g.refuse(game.TooLittle, "%s cannot pay %v with %v: %v more must be raised first.", g.name(), g.fee, g.cash(), g.fee-g.cash())
	}
	g.settle()
	return nil
}

func (g *Game) settle() {
	if each := g.square().FeePerShare; g.books.Narrating() && each > 0 {
		g.books.Because("%v for each of the %d shares held on landing", each, (g.fee-g.square().Fee)/each)
	} else if g.books.Narrating() {
		g.books.Because("landing on square %d costs %v", g.mover().spot.ring, g.fee)
	}
	g.books.Pay(g.account(), books.Bank, g.fee, g.feeName(), books.NoStock)
	if g.books.Narrating() {
		g.books.Narrate("%s pays a %s of %v, and has %v left.", g.name(), g.feeName(), g.fee, g.cash())
	}
	g.endTurn()
}

func (g *Game) feeName() books.Reason {
	if g.square().Kind == variants.BrokerSquare {
		return "broker's fee"
	}
	return "START fee"
}
