package rail

import (
	"scrip/events"
	"scrip/projection/view"
)

// stage is how far the course of the game has come. Interrupts are looked at
// between any two stages.
type stage int

const (
	inAuction stage = iota
	inStockTurn
	stockRoundOver
	roundOpened
	betweenTurns
	inTurn
	roundOver
)

// settle moves the game on until a step waits or the game is over.
func (g *Game) settle() {
	was := g.quiet
	g.quiet = true
	for g.waiting = nil; g.waiting == nil && !g.over(); {
		if g.waiting = g.interruption(); g.waiting == nil {
			g.waiting = g.advance()
		}
	}
	g.quiet = was
}

func (g *Game) interruption() *Step {
	for _, step := range g.Rules.Interrupts {
		if step.Waits(g) {
			return step
		}
	}
	return nil
}

// advance returns the step that waits, or else moves the game on by one notch.
func (g *Game) advance() *Step {
	switch g.stage {
	case inAuction:
		if g.Rules.Auction.Waits(g) {
			return g.Rules.Auction
		}
		g.Auction.Over = true
		g.endOrders(events.OrderPass, "the auction ended")
		g.openStockRound()
	case inStockTurn:
		if !g.Stock.Turn.Closed && g.Rules.Stock.Waits(g) {
			return g.Rules.Stock
		}
		g.endStockTurn()
	case stockRoundOver:
		g.OpenSet(g.Phase().OperatingRounds)
	case roundOpened:
		g.fixOrder()
	case betweenTurns:
		g.nextTurn()
	case inTurn:
		return g.advanceTurn()
	case roundOver:
		g.nextRound()
	}
	return nil
}

func (g *Game) nextRound() {
	switch {
	case g.end.due == afterRound:
		g.EndNow(g.end.why)
	case g.Op.Number < g.Op.Of:
		g.openOperatingRound()
	case !g.Auction.Over:
		g.Round, g.stage = view.AuctionRound, inAuction
	case !g.endsWithSet():
		g.Number++
		g.openStockRound()
	}
}

// InTurn reports whether a company is taking its turn.
func (g *Game) InTurn() bool { return g.stage == inTurn && g.Operating().Floated }

// RoundOver reports whether an operating round has had its last turn.
func (g *Game) RoundOver() bool { return g.stage == roundOver }

// call runs a hook that the title may have left out.
func (g *Game) call(hook func(*Game)) {
	if hook != nil {
		hook(g)
	}
}

// notify runs a hook with an argument, if the title has it.
func notify[T any](g *Game, hook func(*Game, T), about T) {
	if hook != nil {
		hook(g, about)
	}
}
