package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// CompanyIndex is a company's place in the title's list.
type CompanyIndex int

// CompanySet is a set of companies.
type CompanySet uint64

// Has reports whether a company is in the set.
func (s CompanySet) Has(c *Company) bool { return s&(1<<c.Index) != 0 }

// Add puts a company in the set.
func (s *CompanySet) Add(c *Company) { *s |= 1 << c.Index }

// Remove takes a company out of the set.
func (s *CompanySet) Remove(c *Company) { *s &^= 1 << c.Index }

// Company is a company that runs trains or has shares.
type Company struct {
	ID      events.Company        `json:"-"`
	Index   CompanyIndex          `json:"-"`
	Spec    *variants.RailCompany `json:"-"`
	Account books.Account         `json:"-"`

	// Started is set once it has a par price or an owner, and Operated once it has
	// finished a turn. A closed company is out of play until it is reopened.
	Started   bool         `json:"started"`
	Floated   bool         `json:"floated"`
	Operated  bool         `json:"operated"`
	Closed    bool         `json:"closed"`
	President events.Seat  `json:"president"`
	Par       events.Money `json:"par"`
	// Cell is where its marker lies, and nil if it has none.
	Cell *Cell `json:"cell"`
	// lastDividend is the move by which it last paid out or withheld.
	lastDividend events.Event
	arrival      int

	Capital Capital `json:"capital"`
	// Loans counts those that it owes, in a title that has any.
	Loans int `json:"loans"`

	Certs []Cert `json:"-"`
	// CertWeight is what each counts against the certificate limit: 100, 50 or 0 percent of one.
	// The president's is rounded up.
	CertWeight events.Percent `json:"cert_weight_percent"`
	// Share is the size of an ordinary certificate, and PricedPer the part of the
	// company that its price is quoted for.
	Share     events.Percent `json:"share"`
	PricedPer events.Percent `json:"priced_per"`
	// PoolLimit and HoldingLimit are the most that the pool and a player may hold.
	PoolLimit    events.Percent `json:"pool_limit"`
	HoldingLimit events.Percent `json:"holding_limit"`
	// FreelySold exempts it from the first-round ban and from one sale a turn.
	FreelySold bool `json:"freely_sold"`
	// Pegged keeps its marker from moving, except by PlaceMarker.
	Pegged bool `json:"pegged"`

	Trains []*Train `json:"trains"`
	// TokensUsed indexes the list of token costs.
	TokensUsed int           `json:"tokens_used"`
	LastRun    *view.LastRun `json:"last_run"`

	// These reproduce a flaw of recorded games: see reach.go.
	sawBoard int

	staleReach *track.Reach
}

func (c *Company) String() string { return string(c.ID) }

// Actor is the company, with its president acting for it.
func (c *Company) Actor() Actor { return Actor{Seat: c.President, Company: c} }

// IsMinor reports whether the company belongs whole to one player, and so has no price.
func (c *Company) IsMinor() bool { return len(c.Certs) == 1 }

// Stock is the company's shares in the books.
func (c *Company) Stock() books.Stock { return books.Stock(c.Index) }

// Owner is the company's tokens on the board.
func (c *Company) Owner() track.Owner { return track.Owner(c.Index) }

// Price is the figure under the company's marker, or 0.
func (c *Company) Price() events.Money {
	if c.Cell == nil {
		return 0
	}
	return c.Cell.Price
}

// Value is what a part of the company costs at a price.
func (c *Company) Value(part events.Percent, price events.Money) events.Money {
	return price * events.Money(part) / events.Money(c.PricedPer)
}

// Company finds a company by its id, or returns nil.
func (g *Game) Company(id events.Company) *Company {
	for i := range g.Companies {
		if g.Companies[i].ID == id {
			return &g.Companies[i]
		}
	}
	return nil
}

// FindCompany finds a company that is in play, or refuses its name.
func (g *Game) FindCompany(id events.Company) (*Company, Refusal) {
	c := g.Company(id)
	if c == nil || c.Closed {
		return nil, g.Refuse(game.UnknownName, "There is no company %q in play.", id)
	}
	return c, nil
}

// CompanyOf is the company whose treasury an account is, or nil.
func (g *Game) CompanyOf(a books.Account) *Company {
	if i := int(a - g.Companies[0].Account); i >= 0 && i < len(g.Companies) {
		return &g.Companies[i]
	}
	return nil
}

// Open makes a company as new, with all its certificates unsold and its home kept for it.
func (g *Game) Open(c *Company) {
	sizes := g.Spec.CertificatesOf(c.Spec)
	*c = Company{
		ID: c.ID, Index: c.Index, Spec: c.Spec, Account: c.Account,
		President: events.NoSeat, PricedPer: 10, CertWeight: 100,
		PoolLimit: g.Spec.PoolLimit, HoldingLimit: g.Seating.MaxHolding,
		Certs: make([]Cert, len(sizes)), Share: slices.Min(sizes),
	}
	c.Capital = usualCapital(g, c)
	for i, percent := range sizes {
		c.Certs[i] = Cert{Percent: percent, President: i == 0 && c.Spec.Kind != variants.BankCompany}
		g.MoveCert(c, &c.Certs[i], c.Capital.Unsold, "set-up")
	}
	if h, ok := g.Map.FindHex(c.Spec.Home); ok {
		home := track.City{Hex: h, Stop: c.Spec.HomeCity}
		if c.Spec.HomeAnyCity {
			home.Stop = track.AnyCity
		}
		g.Board.Reserve(home, c.Owner())
	}
}

// Close takes a company out of play without payment: its cash goes to the bank,
// and its shares, trains, privates and marker leave the game. Its tokens
// stay, unless ClearTokens is called.
func (g *Game) Close(c *Company) {
	g.Pay(c.Account, books.Bank, g.Treasury(c), "closure", c)
	for i := range c.Certs {
		g.MoveCert(c, &c.Certs[i], books.Box, "closure")
	}
	for p := range g.privatesIn(c.Account) {
		g.ClosePrivate(p)
	}
	c.Closed, c.Floated, c.Cell, c.Trains, c.President = true, false, nil, nil, events.NoSeat
}
