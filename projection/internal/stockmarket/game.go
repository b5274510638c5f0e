// Package stockmarket is the rules of Stock Market (1963).
//
// A turn is a small state machine: see stage. Each move has a file, in which it
// is checked in full before anything changes. Nothing on the way of a legal move
// allocates while nobody listens to the books, which is why each Narrate stands
// behind a Narrating.
package stockmarket

import (
	"slices"
	"time"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/variants"
)

// stage is the decision that the game waits for.
type stage uint8

const (
	picking  stage = iota // everybody's first job
	throwing              // the throw, and what may come before it
	asking                // whether to go into a meeting
	buying                // whether to buy
	owing                 // how to meet a fee
	rehiring              // a job after going broke
	over
)

// Game is a position of Stock Market.
type Game struct {
	*terms
	books   *books.Books
	players []player

	row, lastRow int
	round        int
	turn         events.Seat
	stage        stage
	// mustEnter is set if a worker began the turn with too much cash to stay one.
	mustEnter bool
	thrown    bool
	walk      walk
	fee       events.Money

	now, deadline time.Time
	winners       []events.Seat
	ending        sentence
}

// terms is the part of a game that never changes, shared by clones.
type terms struct {
	*variants.Market
	names []events.Player
	// first is the seat with which each round begins.
	first          events.Seat
	target         events.Money
	lastRound      int
	timeLimit      time.Duration
	enterOnLanding bool
	replaceShares  bool
	sellOutOfTurn  bool
}

const noJob = -1

// player is a seat's job or piece. Cash and shares are in the books.
type player struct {
	job     int
	onBoard bool
	spot    spot
	// orders are never changed in place, so clones may share them.
	orders *events.ThrowOrders
}

// New opens a game. What the players start with comes out of the box.
func New(setup *variants.Setup) (*Game, error) {
	rules := setup.Rules
	g := &Game{players: make([]player, len(setup.Players)), terms: &terms{
		Market:         setup.Components.(*variants.Market),
		names:          setup.Players,
		target:         events.Money(rules.Number(variants.WinTarget)),
		lastRound:      int(rules.Number(variants.RoundLimit)),
		timeLimit:      rules.Span(variants.TimeLimit),
		enterOnLanding: rules.Chosen(variants.MeetingEntry) == variants.EnterOnLanding,
		replaceShares:  rules.Chosen(variants.MeetingShares) == variants.ReplaceShares,
		sellOutOfTurn:  rules.On(variants.SellOutOfTurn),
	}}
	g.books = books.New(events.Currency{Before: "$"}, g.names, nil, g.StockIDs())

	start, ok := setup.Start.(*variants.MarketStart)
	if !ok {
		start = &variants.MarketStart{Round: 1, Seats: make([]variants.MarketSeat, len(g.players))}
	}
	g.row, g.round, g.first = g.OpeningRow, start.Round, start.First
	if start.Indicator != nil {
		g.row = *start.Indicator
	}
	g.lastRow = g.row
	for seat, given := range start.Seats {
		g.seatPlayer(events.Seat(seat), given, events.Money(rules.Number(variants.StartingCash)))
		if given.Orders == nil {
			continue
		}
		g.turn = events.Seat(seat)
		if err := g.takeOrders(given.Orders); err != nil {
			return nil, &variants.Error{Key: "start.players." + string(g.name()) + ".orders", Problem: err.Error()}
		}
	}
	g.awaitJobs()
	return g, nil
}

func (g *Game) seatPlayer(seat events.Seat, given variants.MarketSeat, cash events.Money) {
	p := player{job: noJob, onBoard: given.Square != "", spot: spot{given.Ring, given.Space}}
	if given.Job != "" {
		p.job = given.JobAt
	}
	g.players[seat] = p
	if given.Cash != nil {
		cash = *given.Cash
	}
	g.books.Pay(books.Box, books.Of(seat), cash, "starting cash", books.NoStock)
	for stock, shares := range given.Held {
		g.books.Give(books.Box, books.Of(seat), books.Stock(stock), shares, "starting shares")
	}
}

// Apply implements game.Game.
func (g *Game) Apply(act game.Act) error {
	switch {
	case g.stage == over:
		return game.Over.Refuse("The game is over. " + g.word(g.ending)).Try("status")
	case act.By < 0 || int(act.By) >= len(g.players):
		return game.UnknownName.Refuse("Only a player of this game can move.").Try("status")
	}
	before := g.now
	g.now = act.At
	err := g.apply(act)
	if err != nil {
		g.now = before
	}
	return err
}

func (g *Game) apply(act game.Act) error {
	switch e := act.Event.(type) {
	case *events.Job:
		return g.changeJob(act.By, e)
	case *events.CallTime:
		return g.callTime(act.By)
	case *events.Correct:
		return g.correct(e)
	case *events.EndGame:
		g.endOnWorth(because("The players ended the game."))
		return nil
	}
	if sale, sells := act.Event.(*events.Sell); sells && act.By != g.turn && g.sellOutOfTurn && g.stage != picking {
		return g.outOfTurn(act.By).sell(sale)
	}
	if act.By != g.turn {
		return g.refuse(game.NotYourTurn, "It is not %s's turn: %s must %s.", g.names[act.By], g.name(), g.waiting())
	}
	switch e := act.Event.(type) {
	case *events.Roll:
		return g.roll(e)
	case *events.Buy:
		return g.buy(e)
	case *events.Done:
		return g.done()
	case *events.Sell:
		return g.sell(e)
	case *events.Meeting:
		return g.answer(e)
	case *events.Enter:
		return g.enter(e)
	case *events.Pay:
		return g.pay()
	case *events.Broke:
		return g.goBroke()
	case *events.BackToWork:
		return g.backToWork(e)
	}
	return g.refuse(game.NotNow, "Stock Market has no move %q.", act.Event.Type())
}

// Next implements game.Game.
func (g *Game) Next() events.Seat {
	if g.stage == over {
		return events.NoSeat
	}
	return g.turn
}

// Partner implements game.Game. Nothing passes between players, so there is none.
func (*Game) Partner(game.Act) events.Seat { return events.NoSeat }

// Books implements game.Game.
func (g *Game) Books() *books.Books { return g.books }

// Clone implements game.Game.
func (g *Game) Clone() game.Game {
	c := *g
	c.books, c.players = g.books.Clone(), slices.Clone(g.players)
	return &c
}

// The player whose turn it is.

func (g *Game) mover() *player                   { return &g.players[g.turn] }
func (g *Game) name() events.Player              { return g.names[g.turn] }
func (g *Game) account() books.Account           { return books.Of(g.turn) }
func (g *Game) cash() events.Money               { return g.books.Cash(g.account()) }
func (g *Game) held(s books.Stock) events.Shares { return g.books.Held(g.account(), s) }
