package stockmarket

import (
	"slices"
	"time"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/view"
	"scrip/variants"
)

var stageNames = [...]view.Stage{
	picking: "first-job", throwing: "throw", asking: "meeting", buying: "purchase", owing: "fee", rehiring: "new-job", over: "",
}

// Status implements game.Game.
func (g *Game) Status() view.Status {
	status := view.Status{
		Title: variants.StockMarket, Over: g.stage == over, Winners: g.winnerNames(), Ending: g.word(g.ending),
		Currency: g.books.Currency(), Market: g.market(),
	}
	if !status.Over {
		status.Next, status.Mover, status.Waiting = new(string(g.name())), g.name(), g.waiting()
	}
	for seat := range events.Seat(len(g.players)) {
		status.Players = append(status.Players, g.showPlayer(seat))
	}
	return status
}

func (g *Game) market() *view.Market {
	m := &view.Market{
		Indicator: g.row, Prices: map[string]events.Money{}, RoundNumber: g.round, Stage: stageNames[g.stage],
		Fee: g.fee, Target: g.target, LastRound: g.lastRound, Board: g.board(),
	}
	if g.stage == buying {
		m.Offer = g.square().Stock
	}
	if !g.deadline.IsZero() {
		m.Deadline = g.deadline.UTC().Format(time.RFC3339)
	}
	for _, s := range g.Stocks {
		price := s.Prices[g.row]
		m.Prices[string(s.ID)] = price
		m.Stocks = append(m.Stocks, view.Quote{
			ID: s.ID, Name: s.Name, Price: price, Change: price - s.Prices[g.lastRow],
			Lowest: s.Lowest, Highest: s.Highest, Dividend: s.Dividend, Ladder: slices.Clone(s.Prices),
		})
	}
	return m
}

func (g *Game) showPlayer(seat events.Seat) view.Player {
	p, account := g.players[seat], books.Of(seat)
	shown := view.Player{
		Name: g.names[seat], Cash: g.books.Cash(account), Worth: g.worth(seat),
		Shares: map[string]events.Shares{}, MarketPlayer: &view.MarketPlayer{Where: "no job yet"},
	}
	for s, held := range g.books.Holdings(account) {
		shown.Shares[string(g.Stocks[s].ID)] = held
	}
	if p.orders != nil {
		shown.Orders, shown.BriefOrders = p.orders.Words(), g.briefOrders(p.orders)
	}
	switch {
	case p.onBoard:
		shown.Square, shown.Where = &view.Spot{Ring: p.spot.ring, Space: p.spot.space}, g.describe(p.spot)
		if p.spot.space > 0 {
			shown.Square.Meeting = g.Squares[p.spot.ring].Stock
		}
	case p.job != noJob:
		shown.Job, shown.Where = new(string(g.Jobs[p.job].ID)), g.Jobs[p.job].Name
	}
	return shown
}

func (g *Game) board() view.MarketBoard {
	b := view.MarketBoard{Squares: make([]view.Square, len(g.Squares))}
	for i, s := range g.Squares {
		b.Squares[i] = view.Square{
			Number: events.Square(i), Kind: string(s.Kind), Label: g.label(&g.Squares[i]), Stock: s.Stock,
			Move: s.Move, Leave: string(s.Leave), Limit: s.Limit, Fee: s.Fee, FeePerShare: s.FeePerShare,
		}
	}
	for _, s := range g.Stocks {
		spaces := make([]view.Space, len(s.Meeting))
		for i, forOne := range s.Meeting {
			spaces[i].ForOne = forOne
		}
		b.Meetings = append(b.Meetings, view.Meeting{Stock: s.ID, Entrance: s.Entrance, Exit: s.Exit, Spaces: spaces})
	}
	for _, j := range g.Jobs {
		b.Jobs = append(b.Jobs, view.Job{ID: j.ID, Name: j.Name, Throws: slices.Clone(j.Throws), Salary: j.Salary})
	}
	for seat, p := range g.players {
		var here *[]events.Player
		switch {
		case p.job != noJob:
			here = &b.Jobs[p.job].Workers
		case !p.onBoard:
			continue
		case p.spot.space > 0:
			here = &b.Meetings[g.Squares[p.spot.ring].StockAt].Spaces[p.spot.space-1].Pieces
		default:
			here = &b.Squares[p.spot.ring].Pieces
		}
		*here = append(*here, g.names[seat])
	}
	return b
}
