package rail

import (
	"scrip/events"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// Rules is how a title differs from the family. Start from Standard and change
// what the title's page of special rules changes. A nil hook adds nothing.
type Rules struct {
	// State is the title's state at the start, if it has any.
	State State
	// Accounts are further accounts for the books.
	Accounts []string

	// Auction opens the game, and lasts for as long as it waits.
	Auction *Step
	// BidOffPassStays lets a player who has passed in a bid-off answer a later raise.
	BidOffPassStays bool
	// ReordersEachTurn looks at the operating order afresh after every turn.
	ReordersEachTurn bool
	// Stock is a turn of a stock round, which lasts for as long as it waits.
	Stock *Step
	// StockMoves are further things to do in a stock turn, which waits if one does.
	StockMoves []*Step
	// Turn is the steps of a company's turn, in order.
	Turn []*Step
	// Interrupts are looked at before all else, in order, whenever the game moves on.
	Interrupts []*Step
	// SideMoves never wait, and can be made while another step does.
	SideMoves []*Step

	// Explanations say in brief the rule behind each of the title's own events.
	Explanations map[events.Type]string

	StockRules
	TrackRules
	TrainRules
	Hooks
}

// State is what a title remembers beyond the kernel's own state.
type State interface{ Clone() State }

// SaleOrder is where in a stock turn the sales may come.
type SaleOrder int

// The orders of a stock turn.
const (
	SellThenBuy SaleOrder = iota
	SellBeforeOrAfter
	SellBuySell
)

// StockRules are a title's rules on shares and dividends.
type StockRules struct {
	SaleOrder SaleOrder
	// KeepsOwnShare lets a president who sells down to one share keep one of their
	// own, and sell the president's certificate whole.
	KeepsOwnShare bool
	// OneSaleATurn allows each company to be sold only once in a turn.
	OneSaleATurn bool
	// Drops is the steps that a sale moves the marker. If nil, one for each share.
	Drops func(Sale) int
	// BuysAgain reports whether a player who has bought this turn may buy this too.
	BuysAgain func(g *Game, c *Company, from events.Place) bool
	MayStart  func(g *Game, by events.Seat, c *Company) Refusal
	MayBuy    func(g *Game, by events.Seat, c *Company, cert *Cert) Refusal
	// MaySell is asked about every sale by a player, forced or not.
	MaySell func(g *Game, lot Sale) Refusal
	// Handover is what an heir gives for the president's certificate. If nil,
	// ordinary shares as far as they go.
	Handover func(g *Game, c *Company, heir events.Seat) []*Cert
	// PaysCompany is the place whose shares pay their dividend to the company.
	PaysCompany events.Place
	// PayoutRises reports whether a payout moves the marker. If nil, it always does.
	PayoutRises func(c *Company, revenue events.Money) bool
	// MayEnter closes cells of the chart.
	MayEnter func(g *Game, cell *Cell) bool
	// Worth corrects a player's usual score.
	Worth func(g *Game, seat events.Seat, usual events.Money) events.Money
}

// TrackRules are a title's rules on tiles, tokens and routes.
type TrackRules struct {
	// UsefulUpgrades refuses an upgrade that gives the company nothing.
	UsefulUpgrades bool
	// TerrainEveryTile asks a hex's printed cost of its upgrades too.
	TerrainEveryTile bool
	// LaysAgain reports whether a company that has laid a tile may lay this one too.
	LaysAgain func(g *Game, lay track.Lay) bool
	MayLay    func(g *Game, c *Company, lay track.Lay) Refusal
	// TileCost corrects the printed cost of a lay.
	TileCost func(g *Game, c *Company, lay track.Lay, usual events.Money) events.Money
	MayToken func(g *Game, c *Company, city track.City) Refusal
	// Runner adds the title's bonuses to what a company's trains earn.
	Runner func(g *Game, c *Company, r *track.Runner)
}

// TrainRules are a title's rules on owning and buying trains.
type TrainRules struct {
	// TrainLimit is a company's limit. If nil, the phase's.
	TrainLimit func(g *Game, c *Company) int
	// CanRun reports whether a company can run a train that it owns. If nil, it can.
	CanRun func(c *Company, t *Train) bool
	// MustBuy replaces the usual test of the duty to own a train.
	MustBuy     func(g *Game, c *Company) bool
	MayPurchase func(g *Game, p Purchase) Refusal
	// Finance checks how a purchase is paid for. Its effect, if it has one, raises
	// the money; if that closes the company, the train is not bought.
	Finance func(g *Game, p Purchase) (Effect, Refusal)
	// RaisesFor is the price that a president may sell shares for. If nil, that of
	// the cheapest train.
	RaisesFor func(g *Game, c *Company) events.Money
	// KeepPresidents bars a forced sale from changing any president, and not just
	// that of the company which is buying.
	KeepPresidents bool
	// ScrapDiscards takes discarded trains out of the game.
	ScrapDiscards bool
	// Bankrupt follows the forced sales of a bankruptcy.
	Bankrupt func(g *Game, c *Company, president events.Seat)
}

// Hooks tell a title what has just happened.
type Hooks struct {
	// SetUp runs once, after the starting cash is paid.
	SetUp func(*Game)
	// Draw is the draw that the game waits for, if any.
	Draw func(*Game) events.Draw
	// AllPassed follows a full round of passes once the first lot is sold. If nil,
	// the privates pay.
	AllPassed func(*Game)
	// Awarded follows the sale of a lot in the auction.
	Awarded func(*Game, *Private)
	// RoundOpened comes before anything else in a stock or operating round.
	RoundOpened func(*Game)
	// OrderFixed follows the privates' income and the ordering of an operating round.
	OrderFixed func(*Game)
	// TakesTurn reports whether a company operates when its place comes up.
	TakesTurn  func(*Game, *Company) bool
	TurnOpened func(*Game, *Company)
	// RoundEnds follows the last turn of a round, and a stock round's rises.
	RoundEnds func(*Game)
	Started   func(*Game, *Company)
	// Selling comes before a player's sale, and Sold after it and its fall in price.
	Selling, Sold func(*Game, Sale)
	// PaidOut follows the payment of a dividend, before the marker moves.
	PaidOut func(g *Game, c *Company, amount events.Money)
	// Moved follows each move of a marker to another cell.
	Moved func(*Game, *Company)
	// Laid follows each tile, and is given a nil company for a player's.
	Laid func(*Game, *Company, track.Lay)
	// Tokened follows the token of an operating turn.
	Tokened     func(*Game, *Company)
	TrainBought func(*Game, Purchase)
	// TrainEvent follows each event that the first train of a kind sets off.
	TrainEvent func(g *Game, event string)
	// Rusting comes just before the trains of a card leave the game.
	Rusting func(g *Game, card int)
	// PrivateBought follows a company's purchase of a private.
	PrivateBought func(g *Game, p *Private, seller events.Seat)
	// Outlasts reports whether a private stays open when the others close.
	Outlasts func(*Game, *Private) bool
	// StartBegun comes before a start position is laid out.
	StartBegun func(*Game, *variants.RailStart)
	// StartPlaced completes a start position, or refuses it.
	StartPlaced func(*Game, *variants.RailStart) error
	// Score corrects how much a sensible bot likes a move.
	Score func(g *Game, style Style, e events.Event, usual Score) Score
	// Show adds the title's facts to a status.
	Show func(*Game, *view.Status)
	// ShowPhases adds the title's facts to the table of phases.
	ShowPhases func(*Game, []view.Phase)
}

// Standard is the rules of the family, for a title to start from.
func Standard() Rules {
	return Rules{
		Auction:    AuctionStep,
		Stock:      StockStep,
		Turn:       []*Step{TrackStep, TokenStep, RunStep, DividendStep, TrainStep, PrivatesStep},
		Interrupts: []*Step{ParStep, HomeStep, DiscardStep},
		SideMoves:  []*Step{BuyPrivateMoves, exchangeMoves},
		TrainRules: TrainRules{Finance: PresidentHelps, Bankrupt: endByBankruptcy},
	}
}
