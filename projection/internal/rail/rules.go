package rail

import (
	"maps"
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// Rules is a title's rules: its steps, a few choices that every title makes, and
// lists of checks, adjustments and listeners. A title starts from parts.Standard,
// and changes what its page of special rules changes.
type Rules struct {
	// Auction opens the game, and lasts for as long as it waits.
	Auction *Step
	// Stock is a turn of a stock round, which lasts for as long as it waits.
	Stock *Step
	// StockMoves are further things to do in a stock turn, which waits if one does.
	StockMoves List[*Step]
	// Turn is the steps of a company's turn, in order.
	Turn List[*Step]
	// Interrupts are looked at before all else, in order, whenever the game moves on.
	Interrupts List[*Step]
	// SideMoves never wait, and can be made while another step does.
	SideMoves List[*Step]
	// NextRound begins the round after one that has ended, or ends the game.
	NextRound func(*Game)

	// These choices concern shares and stock rounds.

	// SaleOrder is where in a stock turn the sales may come.
	SaleOrder SaleOrder
	// OneSaleATurn allows each company to be sold only once in a turn.
	OneSaleATurn bool
	// SalesArePasses has a stock turn without a purchase count as a pass, whatever was sold in it.
	SalesArePasses bool
	// SaleFee comes off what a player gets for each share sold.
	SaleFee events.Money
	// NoPool sends sold shares back to the IPO, which then sells at the market price.
	NoPool bool
	// KeepsOwnShare lets a president who sells down to one share keep one of their
	// own, and sell the president's certificate whole.
	KeepsOwnShare bool
	// MixedCertificates allows a company any number of double certificates. The IPO then
	// sells in the order of the company's list, and a buyer from the pool picks the size.
	MixedCertificates bool
	// FixedPars has each company start at the Par that the title has given it. It gets its
	// marker only on floating, and until then its shares are worth par.
	FixedPars bool
	// BuysAgain, if set, reports whether a player who has bought this turn may buy this too.
	BuysAgain func(g *Game, c *Company, from events.Place) bool

	// These concern operating rounds.

	// Precedence, if set, compares two companies by operating order, in place of their prices.
	Precedence func(g *Game, a, b *Company) int
	// LaysAgain, if set, reports whether a company that has laid a tile may lay this one too.
	LaysAgain func(g *Game, lay track.Lay) bool
	// UsefulUpgrades refuses an upgrade that gives the company nothing.
	UsefulUpgrades bool
	// OwnerReseatsHome lets a token's own company choose its city after the first tile on its hex.
	OwnerReseatsHome bool
	// PaysCompany is the place whose shares pay their dividend to the company.
	PaysCompany events.Place
	// BankTakesLess accepts any price from 1 for a train of the bank's. Only the full one is offered.
	BankTakesLess bool
	// ScrapDiscards takes discarded trains out of the game.
	ScrapDiscards bool
	// BrokenBank is what follows when the bank runs out of money.
	BrokenBank BrokenBank

	// These tell standing orders and postal play about the title's own rules.

	// WillFloat, if set, reports whether a company that floats only later needs no more buyers for that.
	WillFloat func(*Game, *Company) bool
	// OrderedBid, if set, is what a player's order to bid plays in the title's own auction,
	// which may be nothing, and why the order stops, if it does.
	OrderedBid func(g *Game, by events.Seat, lot *Private, limit events.Money) (e events.Event, stop string)
	// Partner, if set, names a player who has to agree to a move, or NoSeat.
	Partner func(*Game, events.Event) events.Seat

	// The hooks are described in hooks.go.
	May    Checks
	Adjust Adjustments
	On     Listeners

	// Explanations say in brief the rule behind each of the title's own events.
	Explanations map[events.Type]string
	// powers say in a few words what each of the title's own types of power does.
	powers map[variants.PowerType]string
	// Accounts are further accounts for the books.
	Accounts []string
	// States are what the title and its parts remember, as the game begins.
	States List[State]
}

// SaleOrder is where in a stock turn the sales may come.
type SaleOrder int

// The orders of a stock turn.
const (
	SellThenBuy SaleOrder = iota
	SellBeforeOrAfter
	SellBuySell
)

// BrokenBank is what follows when the bank runs out of money.
type BrokenBank int

const (
	// EndsSet ends the game with a whole set of operating rounds.
	EndsSet BrokenBank = iota
	// EndsRound ends it with a single operating round.
	EndsRound
	// NeverBreaks lets the bank's balance go below zero to no effect.
	NeverBreaks
)

// State is what a title or a part remembers beyond the kernel's own state.
type State interface{ Clone() State }

// StateOf is a game's state of one of the types in Rules.States.
func StateOf[S State](g *Game) (state S) {
	for _, kept := range g.states {
		if state, ok := kept.(S); ok {
			return state
		}
	}
	return state
}

// Explain adds to the Explanations, or replaces some.
func (r *Rules) Explain(texts map[events.Type]string) {
	if r.Explanations == nil {
		r.Explanations = map[events.Type]string{}
	}
	maps.Copy(r.Explanations, texts)
}

// Describe gives the words that status has for an unused power of a type. A %s in them stands for its hexes.
func (r *Rules) Describe(kind variants.PowerType, text string) {
	if r.powers == nil {
		r.powers = map[variants.PowerType]string{}
	}
	r.powers[kind] = text
}

// Replace puts each step in the place of the one of the turn that has its name.
func (r *Rules) Replace(steps ...*Step) {
	for _, step := range steps {
		r.Turn[r.StepIndex(step.Name)] = step
	}
}

// StepIndex is the place in the turn of the step of a name, or -1.
func (r *Rules) StepIndex(name StepName) int {
	return slices.IndexFunc(r.Turn, func(s *Step) bool { return s.Name == name })
}
