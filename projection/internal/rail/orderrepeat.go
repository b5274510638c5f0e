package rail

import (
	"fmt"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail/track"
)

// The names of the two steps that an order to repeat does not pass. A title that
// replaces one of them keeps its name.
const (
	runName      = "run"
	dividendName = "dividend"
)

// noteDividend remembers a move that has just disposed of a company's revenue.
func (g *Game) noteDividend(e events.Event) {
	if g.waiting != nil && g.waiting.Name == dividendName && g.Op.Turn.Revenue == 0 && !events.IsAside(e) {
		g.Operating().lastDividend = e
	}
}

// repeatedMove plays a step of a company's turn as its last turn went. It stops as
// the turn opens if it could not finish it, while a tile can still be laid. What
// interrupts a turn is left to the president.
func (g *Game) repeatedMove(o game.Order) (e events.Event, stop string) {
	c := g.Company(o.Company)
	if !g.At(g.waiting.Name) || g.actor() != c.Actor() || g.TurnCount == o.Turn {
		return nil, ""
	}
	if g.MustBuy(c) {
		return nil, c.String() + " has to buy a train"
	}
	var routes []events.Route
	if c.LastRun != nil {
		routes = c.LastRun.Routes
	}
	running := g.waiting.Name == runName
	runs, fault := g.Board.Price(g.runner(c), routes)
	switch {
	case fault.Reason != track.OK:
		return nil, fmt.Sprintf("%v can no longer run its %s train as it did: %v", c, fault.Train, fault)
	case len(runs) == 0 && (running || g.HasRun(c)):
		return nil, c.String() + " has no run to repeat"
	case running:
		return &events.Run{Company: c.ID, Routes: track.Routes(runs)}, ""
	case g.waiting.Name != dividendName:
		return passOf(c.Actor()), ""
	case c.lastDividend == nil:
		return nil, c.String() + " has no choice of dividend to repeat"
	}
	return c.lastDividend, ""
}
