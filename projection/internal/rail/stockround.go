package rail

import (
	"scrip/events"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

// MustSell refuses anything but a sale from a player who is over a limit.
var MustSell = refusal.NewRule("must-sell", "A player over the certificate limit, or over the limit in one company, can only sell, for as long as a sale would help.")

// StockState is how far a stock round has come.
type StockState struct {
	Seat   events.Seat
	passes int
	Turn   StockTurn
}

// StockTurn is what the player to move has done so far.
type StockTurn struct {
	Closed bool
	// Purchases counts all that was bought, and Shares the companies concerned.
	Purchases int
	Shares    CompanySet
	// Started and FromIPO are set if a company was started or bought from the IPO.
	Started, FromIPO bool
	Sold             CompanySet
	// SoldFirst is set if a sale came before the first purchase.
	SoldFirst bool
	// Active is set by a move that neither buys nor sells, and yet keeps the turn from being a pass.
	Active bool
}

// StockRound has the players take turns until all have passed in a row.
var StockRound = &Round{Shown: view.StockRound, Open: openStockRound, Advance: func(g *Game) *Step {
	if !g.Stock.Turn.Closed && g.Rules.Stock.Waits(g) {
		return g.Rules.Stock
	}
	if !g.Stock.Turn.Closed {
		g.Rules.Stock.skip(g)
	}
	if !g.over() {
		endStockTurn(g)
	}
	return nil
}}

// StockStep is a turn of a stock round.
var StockStep = &Step{
	Name:      "stock",
	Task:      "buy, sell or pass",
	ExactTask: stockTask,
	Waits:     stockTurnWaits,
	Actor:     func(g *Game) Actor { return Actor{Seat: g.Stock.Seat} },
	Handlers: []Handler{
		On(planBuyShare), On(planSellShares), On(planPar), planStockMove,
	},
	Pass: func(g *Game) (Effect, Refusal) {
		if refused := g.CheckLimits(g.Stock.Seat); refused != nil {
			return nil, refused
		}
		return func() { g.Stock.Turn.Closed = true }, nil
	},
	Offer: func(g *Game, o *Offers) {
		offerPurchases(g, o)
		for _, step := range g.Rules.StockMoves {
			step.Offer(g, o)
		}
		o.Sales(g.Stock.Seat)
	},
}

func stockTask(g *Game) string {
	switch {
	case g.CheckLimits(g.Stock.Seat) != nil:
		return "sell shares, to get within the limits"
	case g.Stock.Turn.Purchases > 0:
		return "trade further, or pass to end the turn"
	}
	return ""
}

func planStockMove(g *Game, by events.Seat, e events.Event) (Effect, Refusal) {
	for _, step := range g.Rules.StockMoves {
		if do, refused := step.Check(g, by, e); do != nil || refused != nil {
			return do, refused
		}
	}
	return nil, nil
}

func stockTurnWaits(g *Game) bool {
	seat := g.Stock.Seat
	for i := range g.Companies {
		if c := &g.Companies[i]; !c.Closed && (g.canSellSome(seat, c) || g.canBuySome(seat, c)) {
			return true
		}
	}
	for _, step := range g.Rules.StockMoves {
		if step.Waits(g) {
			return true
		}
	}
	return false
}

// CheckLimits refuses anything but a sale from a player who is over a limit and
// can do something about it.
func (g *Game) CheckLimits(seat events.Seat) Refusal {
	p, count := g.Player(seat), g.Certificates(seat)
	for i := range g.Companies {
		c := &g.Companies[i]
		overHolding := g.overHolding(seat, c)
		switch {
		case !overHolding && count <= p.CertLimit, !g.canSellSome(seat, c):
		case overHolding:
			return g.Refuse(MustSell, "%v holds %d%% of %v, over the limit of %d%%, and has to sell.", p, g.Holding(seat, c), c, c.HoldingLimit)
		default:
			return g.Refuse(MustSell, "%v holds %d certificates, over the limit of %d, and has to sell.", p, count, p.CertLimit)
		}
	}
	return nil
}

func openStockRound(g *Game) {
	g.books.RoundOpens()
	if g.Player(g.Priority).Out {
		g.Priority = g.After(g.Priority)
	}
	g.Stock = StockState{Seat: g.Priority}
	g.TurnCount++
	for i := range g.Players {
		g.Players[i].Sold = 0
	}
	g.Narrate("Stock round %d begins, with %v.", g.Number, g.Player(g.Priority))
	announce(g, g.Rules.On.RoundOpened)
}

func endStockTurn(g *Game) {
	s := &g.Stock
	if s.Turn.Active || s.Turn.Purchases > 0 || s.Turn.Sold != 0 && !g.Rules.SalesArePasses {
		s.passes, g.Priority = 0, g.After(s.Seat)
	} else {
		s.passes++
		if !s.Turn.Closed && s.Turn.Sold == 0 {
			g.Narrate("%v can do nothing, and passes.", g.Player(s.Seat))
		}
	}
	s.Seat, s.Turn = g.After(s.Seat), StockTurn{}
	g.TurnCount++
	if s.passes >= g.Playing() {
		endStockRound(g)
	}
}

func endStockRound(g *Game) {
	g.EndRound()
	g.Narrate("The stock round ends, and %v has priority.", g.Player(g.Priority))
	g.endOrders(events.OrderPass, "the stock round ended")
	g.endOrders(events.OrderBuy, "the stock round ended")
	announce(g, g.Rules.On.StockRoundEnding)
	for _, c := range g.InOrder() {
		switch {
		case !c.Floated || c.Cell == nil || c.Pegged:
		case adjust(g, g.Rules.Adjust.SoldOut, c, g.soldOut(c)):
			g.Narrate("%v is sold out.", c)
			g.MoveMarker(c, SoldOut, 1)
		case g.Held(g.Pool(), c) > 0:
			g.MoveMarker(c, LeftInPool, 1)
		}
	}
	announce(g, g.Rules.On.RoundEnded)
	if g.Number >= lastStockRound {
		g.EndNow("a hundred stock rounds were played")
	}
}

func (g *Game) soldOut(c *Company) bool {
	for _, cert := range c.Certs {
		if g.books.Seat(cert.Holder) == events.NoSeat {
			return false
		}
	}
	return true
}
