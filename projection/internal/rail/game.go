package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail/track"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

// Game is the position of a rail game. It implements game.Game.
type Game struct {
	*Setup

	Board     *track.Board
	Players   []Player
	Companies []Company
	Privates  []Private
	Depot     Depot
	// PhaseIndex counts the phases from 0.
	PhaseIndex int
	Round      view.Round
	// Number is that of the stock round, and of the set that follows it.
	Number int
	// TurnCount counts the turns of stock and operating rounds, so that a title can
	// tell whether something happened in this one.
	TurnCount int
	// MoveCount counts the moves, each pass of a done and each move of an order too.
	MoveCount int
	Priority  events.Seat
	Auction   AuctionState
	Stock     StockState
	Op        OperatingState

	books *books.Books
	// states are those of the title and its parts.
	states []State
	course
	// suspended are the rounds that have been interrupted, the latest last. Clones share it.
	suspended []course
	// pending is a round that is to interrupt as soon as the game moves on.
	pending *Round
	// waiting is the step that waits, and next the player who decides it.
	waiting    *Step
	next       events.Seat
	homes      []homeChoice
	end        ending
	clock      clock
	orderWatch orderWatch
	// arrivals counts the moves of markers and certificates, to tell which came first.
	arrivals int
	// builds counts the moves that have changed the map.
	builds int
	// sawSite and sawNoSite reproduce a flaw of recorded games: see reach.go.
	sawSite, sawNoSite CompanySet
	// quiet is set while moves are tried and nobody reads the refusals.
	quiet    bool
	unworded refusal.Error
}

// Player is one seat.
type Player struct {
	Seat events.Seat   `json:"-"`
	Name events.Player `json:"-"`
	// CertLimit is the most certificates that this player may hold.
	CertLimit int `json:"cert_limit"`
	// Place orders the players round the table, in a title that seats them anew. Equals sit by Seat.
	Place int `json:"place"`
	// Out is set for a player who has left the game.
	Out bool `json:"out"`
	// Sold is the companies that the player has sold in this stock round.
	Sold   CompanySet `json:"-"`
	orders standingOrders
}

func (p *Player) String() string { return string(p.Name) }

// Player is the player in a seat.
func (g *Game) Player(seat events.Seat) *Player { return &g.Players[seat] }

// After is the next seat round the table whose player is still in the game.
func (g *Game) After(seat events.Seat) events.Seat {
	for range g.Players {
		seat = g.leftOf(seat)
		if !g.Players[seat].Out {
			break
		}
	}
	return seat
}

// leftOf is the next seat round the table.
func (g *Game) leftOf(seat events.Seat) events.Seat {
	rank := func(s events.Seat) int { return g.Players[s].Place*MaxPlayers + int(s) }
	first, next := events.Seat(0), events.NoSeat
	for other := range events.Seat(len(g.Players)) {
		if rank(other) < rank(first) {
			first = other
		}
		if seat != events.NoSeat && rank(other) > rank(seat) && (next == events.NoSeat || rank(other) < rank(next)) {
			next = other
		}
	}
	if next == events.NoSeat {
		return first
	}
	return next
}

// Playing counts the players who are still in the game.
func (g *Game) Playing() int {
	n := 0
	for i := range g.Players {
		if !g.Players[i].Out {
			n++
		}
	}
	return n
}

// Books implements game.Game.
func (g *Game) Books() *books.Books { return g.books }

// Cash is a player's money.
func (g *Game) Cash(seat events.Seat) events.Money { return g.books.Cash(books.Of(seat)) }

// Treasury is a company's money.
func (g *Game) Treasury(c *Company) events.Money { return g.books.Cash(c.Account) }

// Pay moves money, and notices when that breaks the bank. The company that the
// payment concerns may be nil.
func (g *Game) Pay(from, to books.Account, amount events.Money, why books.Reason, about *Company) {
	stock := books.NoStock
	if about != nil {
		stock = about.Stock()
	}
	g.books.Pay(from, to, amount, why, stock)
	switch {
	case from != books.Bank || g.Rules.BrokenBank == NeverBreaks || g.books.Cash(books.Bank) >= 0:
	case g.Rules.BrokenBank == EndsRound:
		g.EndAfterRound("the bank broke")
	default:
		g.EndAfterSet("the bank broke")
	}
}

// Narrate tells whoever listens what happened.
func (g *Game) Narrate(format string, args ...any) { g.books.Narrate(format, args...) }

// Because gives the arithmetic behind the next payment to whoever listens.
func (g *Game) Because(format string, args ...any) { g.books.Because(format, args...) }

// Name is the name of an account's holder.
func (g *Game) Name(a books.Account) string { return g.books.Accounts()[a] }

// Clone implements game.Game.
func (g *Game) Clone() game.Game {
	c := *g
	c.books = g.books.Clone()
	c.Board = g.Board.Clone()
	c.states = make([]State, len(g.states))
	for i, state := range g.states {
		c.states[i] = state.Clone()
	}
	c.Players = slices.Clone(g.Players)
	c.Privates = slices.Clone(g.Privates)
	c.Companies = slices.Clone(g.Companies)
	for i := range c.Companies {
		company := &c.Companies[i]
		company.Certs, company.Trains = slices.Clone(company.Certs), slices.Clone(company.Trains)
	}
	c.Depot = Depot{Left: slices.Clone(g.Depot.Left), Discards: slices.Clone(g.Depot.Discards), Taken: slices.Clone(g.Depot.Taken), sold: g.Depot.sold}
	c.Op.Queue, c.homes = slices.Clone(g.Op.Queue), slices.Clone(g.homes)
	return &c
}
