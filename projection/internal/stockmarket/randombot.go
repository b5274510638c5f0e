package stockmarket

import (
	"math/rand/v2"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
)

// The odds against each move that does not bring the turn nearer its end. At
// even odds everybody would go broke every few turns, and no game would finish.
const (
	oddsOfEntry     = 20
	oddsOfJobChange = 20
	oddsOfBroke     = 100
)

// Random may make any legal move of its own turn, and never looks at a price.
func Random() game.Bot { return new(hand).atRandom }

func (h *hand) atRandom(position game.Game, r *rand.Rand) events.Event {
	g := position.(*Game)
	chance := func(odds int) bool { return r.IntN(odds) == 0 }
	if s := books.Stock(r.IntN(len(g.Stocks))); g.maySell() && g.held(s) > 0 {
		return h.sellSome(g, s, r)
	}
	if g.mayGoBroke() && chance(oddsOfBroke) {
		return &events.Broke{}
	}
	switch atWork := !g.mover().onBoard; {
	case g.stage == buying:
		return h.buyOrDecline(g, events.Shares(r.Int64N(int64(g.mostFor(g.cash()))+1)))
	case g.stage == asking:
		return h.answer(chance(2))
	case g.stage == owing:
		return h.faceFee(g, r)
	case g.stage != throwing, atWork && chance(oddsOfJobChange):
		return h.work(g, r.IntN(len(g.Jobs)))
	case g.mustEnter, atWork && chance(oddsOfEntry):
		return h.enterAnywhere(g, r)
	default:
		return &h.roll
	}
}

func (h *hand) sellSome(g *Game, s books.Stock, r *rand.Rand) events.Event {
	return h.sale(g, s, 1+events.Shares(r.Int64N(int64(g.held(s)))))
}

// faceFee pays if it can, and otherwise sells whatever comes to hand.
func (h *hand) faceFee(g *Game, r *rand.Rand) events.Event {
	if g.cash() >= g.fee {
		return &events.Pay{}
	}
	for _, s := range r.Perm(len(g.Stocks)) {
		if g.held(books.Stock(s)) > 0 {
			return h.sellSome(g, books.Stock(s), r)
		}
	}
	return &events.Broke{}
}
