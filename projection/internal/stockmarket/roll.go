package stockmarket

import (
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/variants"
)

const sides events.Die = 6

// spot is where a piece stands. Inside a meeting, ring is the entrance that it
// came in by, and space counts from 1.
type spot struct {
	ring  events.Square
	space int
}

// walk is a throw that is being moved.
type walk struct {
	total, left int
	// way is 1 for clockwise and -1 for counter-clockwise.
	way events.Square
	// passed is set while the piece is on an entrance that it may not, or will
	// not, go in by.
	passed bool
	// exited is set if the piece has come out of a meeting since it last stopped.
	exited bool
}

// Draw implements game.Game.
func (g *Game) Draw() events.Draw {
	if g.stage != throwing || g.mustEnter {
		return events.Draw{}
	}
	return events.Draw{Dice: 2, Sides: sides}
}

func (g *Game) roll(e *events.Roll) error {
	switch {
	case g.stage != throwing:
		return g.notNow("throw")
	case g.mustEnter:
		return g.refuse(mustEnter, "%s began the turn with %v or more, and must enter the market before throwing: on square %s.",
			g.name(), g.LeaveWorkAt, prose.List(g.Starts, "or"))
	case len(e.Dice) != 2 || len(e.Order) != 0 || min(e.Dice[0], e.Dice[1]) < 1 || max(e.Dice[0], e.Dice[1]) > sides:
		return g.refuse(game.BadOutcome, "A throw is two dice, each from 1 to %d.", sides).Try("roll 3 4")
	}
	if e.Orders != nil {
		if err := g.takeOrders(e.Orders); err != nil {
			return err
		}
	}
	if g.timeLimit > 0 && g.deadline.IsZero() {
		g.deadline = g.now.Add(g.timeLimit)
	}
	total := int(e.Dice[0] + e.Dice[1])
	g.thrown = true
	if g.books.Narrating() {
		g.books.Narrate("%s throws %d and %d: %d.", g.name(), e.Dice[0], e.Dice[1], total)
	}
	g.paySalaries(total)
	if !g.mover().onBoard {
		g.endTurn()
		return nil
	}
	g.walk = walk{total: total, left: total}
	g.walk.face(g.Squares[g.mover().spot.ring].Leave)
	g.advance(false)
	return nil
}

func (w *walk) face(arrow variants.Arrow) {
	w.way = -1
	if arrow == variants.Clockwise || arrow == variants.ByThrow && w.total%2 == 1 {
		w.way = 1
	}
}

// advance moves the piece, first into the meeting before it if attend is set,
// until it lands or a meeting is on offer.
func (g *Game) advance(attend bool) {
	at, w := &g.mover().spot, &g.walk
	from, steps := *at, w.left
	w.exited = false
	for ; w.left > 0; w.left-- {
		switch {
		case attend || at.space > 0:
			attend = false
			g.stepInMeeting(at)
		case !w.passed && g.offersMeeting(at.ring):
			g.narratePath(from, steps-w.left)
			g.offerMeeting()
			return
		default:
			w.passed = false
			at.ring = g.neighbour(at.ring, w.way)
		}
	}
	g.narratePath(from, steps)
	if at.space > 0 {
		g.landInMeeting(*at)
	} else {
		g.land(&g.Squares[at.ring])
	}
}

func (g *Game) neighbour(square, way events.Square) events.Square {
	switch next, size := square+way, events.Square(len(g.Squares)); next {
	case size:
		return 0
	case -1:
		return size - 1
	default:
		return next
	}
}

func (g *Game) narratePath(from spot, steps int) {
	if !g.books.Narrating() || steps == 0 {
		return
	}
	to, way := g.mover().spot, ""
	if to.space == 0 {
		way = " clockwise"
		if g.walk.way < 0 {
			way = " counter-clockwise"
		}
		if g.walk.exited {
			way = " out of the meeting"
		}
	}
	g.books.Narrate("%s moves %d%s, from %s to %s.", g.name(), steps, way, g.locate(from), g.describe(to))
}

// land does what a square of the ring says. The indicator always moves first.
func (g *Game) land(square *variants.MarketSquare) {
	g.moveIndicator(square.Move)
	stock := books.Stock(square.StockAt)
	switch square.Kind {
	case variants.StockSquare, variants.EntranceSquare:
		g.payDividend(stock)
		g.offerShares(stock)
	case variants.SellAllSquare:
		if held := g.held(stock); held > 0 {
			g.sellToBank(stock, held, "forced sale")
		} else if g.books.Narrating() {
			g.books.Narrate("%s has no %s to sell.", g.name(), g.Stocks[stock].Name)
		}
		g.endTurn()
	default:
		g.charge(square.Fee + times(g.sharesHeld(), square.FeePerShare))
	}
}

func (g *Game) payDividend(s books.Stock) {
	stock, held := &g.Stocks[s], g.held(s)
	dividend := times(held, stock.Dividend)
	if g.books.Narrating() {
		g.books.Because("%s holds %d %s, at %v a share: %v", g.name(), held, stock.Name, stock.Dividend, dividend)
	}
	g.books.Pay(books.Bank, g.account(), dividend, "dividend", s)
	if g.books.Narrating() && dividend > 0 {
		g.books.Narrate("%s collects a dividend of %v: %v a share on %d %s.", g.name(), dividend, stock.Dividend, held, stock.Name)
	}
}

// square is the ring square that the mover is on, or came into a meeting by.
func (g *Game) square() *variants.MarketSquare { return &g.Squares[g.mover().spot.ring] }

// stockHere is the stock of that square.
func (g *Game) stockHere() books.Stock { return books.Stock(g.square().StockAt) }
