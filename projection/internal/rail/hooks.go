package rail

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// List is a list of steps or hooks, to which a title and its parts may each add.
// The kernel goes through it in order.
type List[T any] []T

// Add puts items at the end of the list.
func (l *List[T]) Add(items ...T) { *l = append(*l, items...) }

// Checks can forbid what the kernel's own rules would allow. The first to object decides.
type Checks struct {
	Start List[func(g *Game, by events.Seat, c *Company) Refusal]
	Buy   List[func(g *Game, by events.Seat, c *Company, cert *Cert) Refusal]
	// Sell is asked about every sale by a player, forced or not.
	Sell     List[func(*Game, Sale) Refusal]
	Lay      List[func(*Game, *Company, track.Lay) Refusal]
	Token    List[func(*Game, *Company, track.City) Refusal]
	BuyTrain List[func(*Game, Purchase) Refusal]
	// Resell is asked whether a company could sell one of its trains to any other. The trains
	// step does not wait for a train that it refuses, as it does for one that BuyTrain refuses.
	Resell List[func(*Game, *Company, *Train) Refusal]
	// BuyPrivate is asked about a private that a player has for sale.
	BuyPrivate List[func(*Game, *Company, *Private) Refusal]
	// Enter says whether a company's marker may move to a cell.
	Enter List[func(*Game, *Company, *Cell) bool]
	// Operate says whether a company takes its turn when its place comes up.
	Operate List[func(*Game, *Company) bool]
	// Suffice says whether a train would meet a company's duty to own one.
	Suffice List[func(*Game, *Company, *Train) bool]
	// Run says whether a company could run a train, if it owned it. One that it cannot run never suffices.
	Run List[func(*Company, *Train) bool]
}

// Adjustments correct a figure. Each is given what the kernel, and the
// adjustments before it, have made of that.
type Adjustments struct {
	// Drops is the steps that a sale moves the marker.
	Drops List[func(g *Game, sale Sale, usual int) int]
	// SalePrice is the share price at which a sale is paid.
	SalePrice List[func(g *Game, sale Sale, usual events.Money) events.Money]
	// SoldOut is whether a company rises as a stock round ends.
	SoldOut List[func(g *Game, c *Company, usual bool) bool]
	// Earning is how much of an account's holding gets a dividend.
	Earning List[func(g *Game, c *Company, holder books.Account, usual events.Percent) events.Percent]
	// TokenCost is what the turn's token costs in a city.
	TokenCost List[func(g *Game, c *Company, city track.City, usual events.Money) events.Money]
	// Handover is what a company's next president gives for the president's certificate.
	Handover List[func(g *Game, c *Company, heir events.Seat, usual []*Cert) []*Cert]
	// TokenReason is the arithmetic behind that cost, for explain.
	TokenReason List[func(g *Game, c *Company, city track.City, usual string) string]
	// Terrain is what the next tile on a hex costs anybody, and TileCost what a
	// company pays for one lay.
	Terrain    List[func(g *Game, h track.Hex, usual events.Money) events.Money]
	TileCost   List[func(g *Game, c *Company, lay track.Lay, usual events.Money) events.Money]
	TrainLimit List[func(g *Game, c *Company, usual int) int]
	MustBuy    List[func(g *Game, c *Company, usual bool) bool]
	// Discount is what a private's train discount takes off a train.
	Discount List[func(g *Game, t *Train, usual events.Money) events.Money]
	// Worth is a player's score.
	Worth List[func(g *Game, seat events.Seat, usual events.Money) events.Money]
	// Runner changes what a company runs with: its trains, and the bonuses that they earn.
	Runner List[func(*Game, *Company, *track.Runner)]
	// Status and Phases add a title's facts to what is shown.
	Status List[func(*Game, *view.Status)]
	Phases List[func(*Game, []view.Phase)]
	// Marks is what the map shows for a company besides its tokens.
	Marks List[func(g *Game, c *Company, usual Marks) Marks]
	// ClosedBy is the word on the map for what keeps everybody from building on a hex for now.
	ClosedBy List[func(g *Game, h track.Hex, usual string) string]
}

// Listeners are told what has just happened.
type Listeners struct {
	// SetUp comes once, after the starting cash is paid.
	SetUp List[func(*Game)]
	// StartBegun comes before a start position is laid out. StartPlaced completes
	// that position, or refuses it.
	StartBegun  List[func(*Game, *variants.RailStart)]
	StartPlaced List[func(*Game, *variants.RailStart) error]

	// Played follows each move, before any step is skipped.
	Played List[func(*Game, events.Event)]
	// RoundOpened comes before anything else in a stock or operating round, and
	// RoundEnded after its last turn and a stock round's rises.
	RoundOpened, RoundEnded List[func(*Game)]
	// StockRoundEnding comes after a stock round's last turn, and before its rises.
	StockRoundEnding List[func(*Game)]
	// Resumed comes as an interrupted round goes on, and Ending just before the game is scored.
	Resumed, Ending List[func(*Game)]
	// OrderFixed follows the privates' income and the ordering of an operating round.
	OrderFixed            List[func(*Game)]
	TurnOpened, TurnEnded List[func(*Game, *Company)]

	// Awarded follows the sale of a lot in the auction, and PrivateBought a
	// company's purchase of a private.
	Awarded       List[func(*Game, *Private)]
	PrivateBought List[func(g *Game, p *Private, seller events.Seat)]

	Started, Floated, NewPresident List[func(*Game, *Company)]
	// Moved follows each move of a marker to another cell.
	Moved List[func(*Game, *Company)]
	// SharePaid follows a player's payment for a certificate, which has yet to move.
	SharePaid List[func(g *Game, c *Company, cert *Cert, price events.Money)]
	// Selling comes before a player's sale, and Sold after it and its fall in price.
	Selling, Sold List[func(*Game, Sale)]
	// PaidOut follows the payment of a dividend, before the marker moves.
	PaidOut List[func(g *Game, c *Company, amount events.Money)]

	// Laid follows each tile, and is given a nil company for a player's.
	Laid List[func(*Game, *Company, track.Lay)]
	// Tokened follows the token of an operating turn.
	Tokened     List[func(*Game, *Company)]
	TrainBought List[func(*Game, Purchase)]
	// TrainEvent follows each event that the first train of a kind sets off.
	TrainEvent List[func(g *Game, event string)]
	// Rusting comes just before the trains of a card leave the game.
	Rusting List[func(g *Game, card int)]
}

// announce calls listeners that need be told nothing more.
func announce(g *Game, listeners List[func(*Game)]) {
	for _, listen := range listeners {
		listen(g)
	}
}

// notify tells listeners what a happening concerns.
func notify[T any](g *Game, listeners List[func(*Game, T)], about T) {
	for _, listen := range listeners {
		listen(g, about)
	}
}

// check is the first refusal that some checks give.
func check[T any](g *Game, checks List[func(*Game, T) Refusal], about T) Refusal {
	for _, judge := range checks {
		if refused := judge(g, about); refused != nil {
			return refused
		}
	}
	return nil
}

// checkFor is check for those that take two things, such as a company and a tile.
func checkFor[S, T any](g *Game, checks List[func(*Game, S, T) Refusal], who S, about T) Refusal {
	for _, judge := range checks {
		if refused := judge(g, who, about); refused != nil {
			return refused
		}
	}
	return nil
}

// adjustFor is adjust for a figure that depends on two things, such as a company and a city.
func adjustFor[S, T, V any](g *Game, adjustments List[func(*Game, S, T, V) V], who S, about T, figure V) V {
	for _, correct := range adjustments {
		figure = correct(g, who, about, figure)
	}
	return figure
}

// adjust passes a figure through each adjustment in turn.
func adjust[T, V any](g *Game, adjustments List[func(*Game, T, V) V], about T, figure V) V {
	for _, correct := range adjustments {
		figure = correct(g, about, figure)
	}
	return figure
}
