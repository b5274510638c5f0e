package stockmarket

import (
	"scrip/events"
	"scrip/projection/view"
)

// Moves implements game.Game. The first is the plainest way on.
func (g *Game) Moves() []view.Move {
	if g.stage == over {
		return nil
	}
	moves := g.turnMoves()
	if g.maySell() {
		moves = append(moves, g.sales()...)
	}
	if g.mayGoBroke() {
		moves = append(moves, g.move(&events.Broke{}, "give all cash and shares to the bank, and go back to work"))
	}
	for i := range g.players {
		seat := (g.turn + events.Seat(i)) % events.Seat(len(g.players))
		moves = append(moves, g.jobsFor(seat)...)
		if g.sellOutOfTurn && seat != g.turn && g.stage != picking {
			moves = append(moves, g.outOfTurn(seat).sales()...)
		}
		if g.timeIsUp() {
			moves = append(moves, view.Move{By: seat, Event: &events.CallTime{}, About: "end the game now: time has run out"})
		}
	}
	return moves
}

func (g *Game) move(e events.Event, format string, args ...any) view.Move {
	return view.Move{By: g.turn, Event: e, About: g.sprintf(format, args...)}
}

// turnMoves lists the moves that belong to the stage alone.
func (g *Game) turnMoves() (moves []view.Move) {
	switch g.stage {
	case throwing:
		if !g.mustEnter {
			moves = append(moves, g.move(&events.Roll{}, "throw the dice"))
		}
		if !g.mover().onBoard {
			for _, square := range g.Starts {
				moves = append(moves, g.move(&events.Enter{Square: square}, "leave work for this START square, then throw"))
			}
		}
	case asking:
		s := g.stockHere()
		moves = append(moves,
			g.move(&events.Meeting{Attend: true}, "take %d %s into its meeting", g.held(s), g.Stocks[s].Name),
			g.move(&events.Meeting{}, "carry on along the ring"))
	case buying:
		s := g.stockHere()
		if most := g.mostFor(g.cash()); most > 0 {
			buy := g.move(&events.Buy{Stock: g.Stocks[s].ID, Shares: most}, "%s at %v a share", g.Stocks[s].Name, g.price(s))
			buy.Range = &view.Range{Min: 1, Max: int64(most)}
			moves = append(moves, buy)
		}
		moves = append(moves, g.move(&events.Done{}, "buy nothing, and end the turn"))
	case owing:
		if g.cash() >= g.fee {
			moves = append(moves, g.move(&events.Pay{}, "pay the %s of %v", g.feeName(), g.fee))
		}
	}
	return moves
}

// sales offers each whole holding or, while cash is short of a fee, what it takes.
func (g *Game) sales() (moves []view.Move) {
	for s, shares := range g.books.Holdings(g.account()) {
		if g.fee > g.cash() {
			shares = g.toRaise(s, g.fee-g.cash())
		}
		sale := g.move(g.sale(s, shares), "%s at %s a share", g.Stocks[s].Name, g.aboutSalePrice(s))
		sale.Range = &view.Range{Min: 1, Max: int64(g.held(s))}
		moves = append(moves, sale)
	}
	return moves
}

func (g *Game) jobsFor(seat events.Seat) (moves []view.Move) {
	p := g.players[seat]
	for i, job := range g.Jobs {
		if p.onBoard || i == p.job {
			continue
		}
		var e events.Event = &events.Job{Job: job.ID}
		if g.stage == rehiring && seat == g.turn {
			e = &events.BackToWork{Job: job.ID}
		}
		moves = append(moves, view.Move{By: seat, Event: e, About: g.aboutJob(i)})
	}
	return moves
}
