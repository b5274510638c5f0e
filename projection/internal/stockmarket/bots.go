package stockmarket

import (
	"math/rand/v2"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/variants"
)

// hand holds one event of each kind, so that a bot's move costs no allocation.
type hand struct {
	job        events.Job
	backToWork events.BackToWork
	enter      events.Enter
	roll       events.Roll
	meeting    events.Meeting
	buy        events.Buy
	sell       events.Sell
}

func (h *hand) work(g *Game, job int) events.Event {
	if g.stage == rehiring {
		h.backToWork.Job = g.Jobs[job].ID
		return &h.backToWork
	}
	h.job.Job = g.Jobs[job].ID
	return &h.job
}

func (h *hand) enterAnywhere(g *Game, r *rand.Rand) events.Event {
	h.enter.Square = g.Starts[r.IntN(len(g.Starts))]
	return &h.enter
}

func (h *hand) answer(attend bool) events.Event {
	h.meeting.Attend = attend
	return &h.meeting
}

func (h *hand) buyOrDecline(g *Game, shares events.Shares) events.Event {
	if shares == 0 {
		return &events.Done{}
	}
	h.buy = events.Buy{Stock: g.square().Stock, Shares: shares}
	return &h.buy
}

func (h *hand) sale(g *Game, s books.Stock, shares events.Shares) events.Event {
	h.sell = *g.sale(s, shares)
	return &h.sell
}

// style is a sensible way to play. Prices are judged by where they stand in
// their range, from 0 at the lowest to 100 at the highest.
type style struct {
	hand
	buyUpTo, sellFrom events.Money
}

const (
	// reserve is the cash that a sensible bot keeps for fees.
	reserve = 200
	// reach is how many steps one throw will probably cover.
	reach = 10
)

// Trader buys in the lower 60% of a stock's range, and sells in the top 30%.
func Trader() game.Bot { return (&style{buyUpTo: 60, sellFrom: 70}).choose }

// Investor buys at any price, to take shares to meetings, and sells in the top 20%.
func Investor() game.Bot { return (&style{buyUpTo: 100, sellFrom: 80}).choose }

// above reports whether a stock's price stands above a point of its range.
func (g *Game) above(s books.Stock, percent events.Money) bool {
	stock := &g.Stocks[s]
	return 100*(g.price(s)-stock.Lowest) > percent*(stock.Highest-stock.Lowest)
}

func (b *style) choose(position game.Game, r *rand.Rand) events.Event {
	g := position.(*Game)
	switch g.stage {
	case throwing:
		return b.beforeThrow(g, r)
	case buying:
		if g.above(g.stockHere(), b.buyUpTo) {
			return b.buyOrDecline(g, 0)
		}
		return b.buyOrDecline(g, g.mostFor(g.cash()-reserve))
	case asking:
		return b.answer(true)
	case owing:
		return b.meetFee(g)
	default:
		return b.work(g, g.bestJob())
	}
}

func (b *style) beforeThrow(g *Game, r *rand.Rand) events.Event {
	p := g.mover()
	if g.mustEnter {
		return b.enterAnywhere(g, r)
	}
	for s, held := range g.books.Holdings(g.account()) {
		// Shares that a meeting may yet multiply are worth more than their price.
		if g.above(s, b.sellFrom) && !g.meetingAhead(s) {
			return b.sale(g, s, held)
		}
	}
	if p.onBoard && g.cash() < min(reserve, g.LeaveWorkAt) && g.worth(g.turn) < reserve {
		return &events.Broke{}
	}
	return &b.roll
}

// meetingAhead reports whether the mover's next throw may well end in a stock's meeting.
func (g *Game) meetingAhead(s books.Stock) bool {
	p, stock := g.mover(), &g.Stocks[s]
	if !p.onBoard || p.spot.space > 0 {
		return p.onBoard && s == g.stockHere() && p.spot.space+2 <= len(stock.Meeting)
	}
	size := len(g.Squares)
	clockwise := (int(stock.Entrance-p.spot.ring) + size) % size
	counter := (size - clockwise) % size
	switch g.square().Leave {
	case variants.Clockwise:
		return clockwise < reach
	case variants.CounterClockwise:
		return counter < reach
	default:
		return min(clockwise, counter) < reach/2
	}
}

// meetFee sells what loses least by going at its lowest price.
func (b *style) meetFee(g *Game) events.Event {
	if g.cash() >= g.fee {
		return &events.Pay{}
	}
	if g.raisable() < g.fee {
		return &events.Broke{}
	}
	best := books.NoStock
	for s := range g.stockCount() {
		if g.held(s) > 0 && (best == books.NoStock || g.price(s)*g.Stocks[best].Lowest < g.price(best)*g.Stocks[s].Lowest) {
			best = s
		}
	}
	return b.sale(g, best, g.toRaise(best, g.fee-g.cash()))
}

// bestJob is the one that pays most in the long run.
func (g *Game) bestJob() (best int) {
	var most events.Money
	for i := range g.Jobs {
		var pay events.Money
		for _, total := range g.Jobs[i].Throws {
			ways := min(total-1, 2*int(sides)+1-total)
			pay += events.Money(ways) * g.Jobs[i].Salary
		}
		if pay > most {
			best, most = i, pay
		}
	}
	return best
}
