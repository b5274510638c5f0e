package variants

import (
	"strconv"

	"scrip/events"
)

// Unlimited stands for a count or a reach that has no limit.
const Unlimited = -1

// Rail is everything in the box of a rail title.
type Rail struct {
	CurrencyBefore string       `toml:"currency_before"`
	CurrencyAfter  string       `toml:"currency_after"`
	Bank           events.Money `toml:"bank"`
	// Capitalisation is "full", all paid as a company floats, or "incremental".
	Capitalisation string         `toml:"capitalisation"`
	PoolLimit      events.Percent `toml:"pool_limit_percent"`
	PrivatesCount  bool           `toml:"privates_count_as_certificates"`
	// Certificates are those of every company that lists none of its own.
	Certificates []events.Percent `toml:"certificates"`
	// AuctionOrder names privates and local companies. Empty: the privates as listed.
	AuctionOrder []string `toml:"auction_order"`

	Players   []Seating     `toml:"players"`
	Chart     RailChart     `toml:"chart"`
	Phases    []Phase       `toml:"phases"`
	Trains    []Train       `toml:"trains"`
	Privates  []Private     `toml:"privates"`
	Companies []RailCompany `toml:"companies"`
	Options   []RailOption  `toml:"options"`

	Map   RailMap `toml:"map"`
	Hexes []Hex   `toml:"hexes"`
	Tiles []Tile  `toml:"tiles"`

	// The rest is zero in a title that has no such thing. A later title has its own Table instead.
	BankOfEngland BankOfEngland `toml:"bank_of_england"`
	// KBonus is what a route earns for 0, 1, 2… K cities.
	KBonus    []events.Money `toml:"k_bonus_by_count"`
	GhanHexes []events.Hex   `toml:"ghan_hexes"`
	// CompanyOrder fixes an order of starting that would otherwise be drawn.
	CompanyOrder  []string       `toml:"company_order"`
	PlayerLoan    PlayerLoan     `toml:"player_loan"`
	ShareSplit    ShareSplit     `toml:"share_split"`
	MailContracts []MailContract `toml:"mail_contracts"`
	Tunnels       Tunnels        `toml:"tunnels"`

	own ownTables
}

// Currency says how the title writes its money.
func (r *Rail) Currency() events.Currency {
	return events.Currency{Before: r.CurrencyBefore, After: r.CurrencyAfter}
}

// Seating returns the figures for a number of players, or nil if so many cannot play.
func (r *Rail) Seating(players int) *Seating {
	for i := range r.Players {
		if r.Players[i].ID == strconv.Itoa(players) {
			return &r.Players[i]
		}
	}
	return nil
}

// Option returns the figures of an optional rule, or nil if it has none.
func (r *Rail) Option(id string) *RailOption {
	for i := range r.Options {
		if r.Options[i].ID == id {
			return &r.Options[i]
		}
	}
	return nil
}

// PhaseIndex returns a phase's place in the order of phases, or -1.
func (r *Rail) PhaseIndex(id string) int {
	for i := range r.Phases {
		if r.Phases[i].ID == id {
			return i
		}
	}
	return -1
}

// Seating holds the figures that depend on the number of players, which is its ID.
type Seating struct {
	ID         string         `toml:"id"`
	Cash       events.Money   `toml:"cash"`
	CertLimit  int            `toml:"cert_limit"`
	MaxHolding events.Percent `toml:"max_holding_percent"`
	// Privates and Companies say which and how many are in play. Zero: all.
	Privates  []events.Private `toml:"privates"`
	Companies int              `toml:"companies"`

	CertLimitAfterReceiverships []int          `toml:"cert_limit_after_receiverships"`
	CertPenaltyPerReceivership  int            `toml:"cert_penalty_per_own_receivership"`
	CertLimitBySplits           []int          `toml:"cert_limit_by_splits"`
	MaxHoldingAfterSplit        events.Percent `toml:"max_holding_percent_after_split"`
}

// Phase is one phase of a rail game.
type Phase struct {
	ID string `toml:"id"`
	// StartsWith is the train whose first purchase, in any face, starts it.
	StartsWith events.Train `toml:"starts_with"`
	TrainLimit int          `toml:"train_limit"`
	// TilesUpTo is the latest colour that may be laid.
	TilesUpTo       Colour `toml:"tiles_up_to"`
	OperatingRounds int    `toml:"operating_rounds"`

	CompaniesBuyPrivates bool `toml:"companies_buy_privates"`
	PlayersTradePrivates bool `toml:"players_trade_privates"`
	LastPhaseCellsOpen   bool `toml:"last_phase_cells_open"`

	LocalTrainLimit       int `toml:"local_train_limit"`
	LocalPublicTrainLimit int `toml:"local_public_train_limit"`
	// Mergers is "", "voluntary" or "forced".
	Mergers string `toml:"mergers"`
}

// RailOption holds the figures that an optional rule changes. Its ID is the rule's key.
type RailOption struct {
	ID          string               `toml:"id"`
	TrainCounts map[events.Train]int `toml:"train_counts"`
	FromPhase   string               `toml:"from_phase"`
	// With so many Players, so many Companies are in play, under this CertLimit.
	Players   int `toml:"players"`
	Companies int `toml:"companies"`
	CertLimit int `toml:"cert_limit"`
	// Privates replace the usual ones: n players are dealt the first n.
	Privates []DealtPrivate `toml:"privates"`
}

// DealtPrivate is a private's price and income in a game that has no auction.
type DealtPrivate struct {
	ID     events.Private `toml:"id"`
	Price  events.Money   `toml:"price"`
	Income events.Money   `toml:"income"`
}

// BankOfEngland is the lender of 1848.
type BankOfEngland struct {
	Cash            events.Money `toml:"cash"`
	StartCell       Cell         `toml:"start_cell"`
	Loans           int          `toml:"loans"`
	LoanAmount      events.Money `toml:"loan_amount"`
	LoansPerCompany int          `toml:"loans_per_company"`
	MinimumPayout   Schedule     `toml:"minimum_payout"`
}

// PlayerLoan is what a bankrupt player may borrow, and what that takes off the score.
type PlayerLoan struct {
	Amount  events.Money `toml:"amount"`
	Penalty events.Money `toml:"penalty"`
}

// ShareSplit gives a company's certificates after a split, by their old
// numbers, and which numbers are new.
type ShareSplit struct {
	CertificatesAfter []events.Percent `toml:"certificates_after"`
	NewCertificates   []int            `toml:"new_certificates"`
}

// MailContract is a kind of fixed income that a company may buy.
type MailContract struct {
	ID     string       `toml:"id"`
	Price  events.Money `toml:"price"`
	Count  int          `toml:"count"`
	Income Schedule     `toml:"income"`
}

// Tunnels are pieces of plain track that lie over a hex.
type Tunnels struct {
	Cost    events.Money `toml:"cost"`
	PerTurn int          `toml:"per_turn"`
	Pieces  []Tile       `toml:"pieces"`
}
