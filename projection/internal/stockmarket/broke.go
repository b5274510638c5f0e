package stockmarket

import (
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
)

func (g *Game) mayGoBroke() bool { return g.stage == owing || g.stage == throwing && g.mover().onBoard }

func (g *Game) goBroke() error {
	if !g.mayGoBroke() {
		return g.refuse(cannotGoBroke, "%s cannot go broke now, and must %s.", g.name(), g.waiting())
	}
	if g.books.Narrating() {
		g.books.Narrate("%s goes broke and leaves the board. The bank takes %v and %s.", g.name(), g.cash(), prose.Count(g.sharesHeld(), "share"))
	}
	g.books.Because("a player who goes broke gives up all their cash")
	g.books.Pay(g.account(), books.Bank, g.cash(), "went broke", books.NoStock)
	for s := range g.stockCount() {
		g.books.Give(g.account(), books.Bank, s, g.held(s), "went broke")
	}
	p := g.mover()
	p.onBoard, p.spot = false, spot{}
	g.stage, g.fee = rehiring, 0
	return nil
}

// backToWork keeps an unused throw, so that nobody else throws twice running.
func (g *Game) backToWork(e *events.BackToWork) error {
	if g.stage != rehiring {
		return g.notNow("go back to work")
	}
	if err := g.hire(g.turn, e.Job); err != nil {
		return err
	}
	if g.thrown {
		g.endTurn()
		return nil
	}
	g.stage = throwing
	g.judgeWorker()
	return nil
}
