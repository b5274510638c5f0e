package stockmarket

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/variants"
)

// offersMeeting reports whether the mover, with steps to go on this square, may
// turn into a meeting there.
func (g *Game) offersMeeting(ring events.Square) bool {
	square := &g.Squares[ring]
	if square.Kind != variants.EntranceSquare || g.held(books.Stock(square.StockAt)) == 0 {
		return false
	}
	return !g.enterOnLanding || g.walk.left == g.walk.total
}

// offerMeeting waits for an answer, unless the house rules or orders give one.
func (g *Game) offerMeeting() {
	switch orders := g.mover().orders; {
	case g.enterOnLanding:
		g.attend(true, ", as a holder who landed on its entrance must")
	case orders != nil && (orders.Meeting == events.Yes || orders.Meeting == events.No):
		g.attend(orders.Meeting == events.Yes, ", by order")
	default:
		g.stage = asking
	}
}

func (g *Game) answer(e *events.Meeting) error {
	if g.stage != asking {
		return g.notNow("go to or pass a meeting")
	}
	g.attend(e.Attend, "")
	return nil
}

func (g *Game) attend(yes bool, why string) {
	if g.books.Narrating() {
		verb := "passes"
		if yes {
			verb = "goes into"
		}
		g.books.Narrate("%s %s the %s meeting%s.", g.name(), verb, g.Stocks[g.stockHere()].Name, why)
	}
	g.walk.passed = true
	g.advance(yes)
}

// stepInMeeting takes one step. The one after the last space is onto the exit,
// from which the piece follows that square's arrow and cannot turn back in.
func (g *Game) stepInMeeting(at *spot) {
	stock := &g.Stocks[g.Squares[at.ring].StockAt]
	if at.space < len(stock.Meeting) {
		at.space++
		return
	}
	*at = spot{ring: stock.Exit}
	g.walk.passed, g.walk.exited = true, true
	g.walk.face(g.Squares[stock.Exit].Leave)
}

func (g *Game) landInMeeting(at spot) {
	s := g.stockHere()
	forOne, held := g.Stocks[s].Meeting[at.space-1], g.held(s)
	gain := held * forOne
	if g.replaceShares {
		gain -= held
	}
	if g.books.Narrating() {
		g.books.Because("%d for 1 on the %d held", forOne, held)
	}
	g.books.Give(books.Bank, g.account(), s, gain, "stockholders' meeting")
	if g.books.Narrating() {
		g.books.Narrate("%s receives %d %s, and now holds %d.", g.name(), gain, g.Stocks[s].Name, held+gain)
	}
	g.endTurn()
}
