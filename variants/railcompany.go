package variants

import "scrip/events"

// CompanyKind tells the sorts of company apart.
type CompanyKind string

// The kinds of company.
const (
	MajorCompany       CompanyKind = ""
	LocalCompany       CompanyKind = "local"
	LocalPublicCompany CompanyKind = "local_public"
	// BankCompany has shares but no president, and never operates.
	BankCompany CompanyKind = "bank"
)

// RailCompany is a company's charter.
type RailCompany struct {
	ID     events.Company `toml:"id"`
	Name   string         `toml:"name"`
	Colour string         `toml:"colour"`
	Kind   CompanyKind    `toml:"kind"`

	// Home is the hex where a slot is kept for it, in the stop numbered HomeCity
	// or, with HomeAnyCity, in whichever city it will choose.
	Home        events.Hex `toml:"home"`
	HomeCity    int        `toml:"home_city"`
	HomeAnyCity bool       `toml:"home_any_city"`
	// A company with no Home takes one of HomeChoices, or all of Homes.
	HomeChoices []events.Hex  `toml:"home_choices"`
	Homes       []events.Hex  `toml:"homes"`
	HomeTiles   []events.Tile `toml:"home_tiles"`

	// TokenCosts has the price of each token in turn, starting with the home.
	TokenCosts []events.Money `toml:"token_costs"`
	TokenFee   events.Money   `toml:"token_fee"`
	Float      events.Percent `toml:"float_percent"`
	// Certificates are by number, the president's first. A company that lists
	// none has the title's.
	Certificates []events.Percent `toml:"certificates"`

	// Price and Treasury are a local company's cost at auction and its first cash.
	Price     events.Money `toml:"price"`
	Treasury  events.Money `toml:"treasury"`
	StartCell Cell         `toml:"start_cell"`
}

// CertificatesOf returns a company's certificates: its own, or else the title's.
func (r *Rail) CertificatesOf(c *RailCompany) []events.Percent {
	if len(c.Certificates) > 0 {
		return c.Certificates
	}
	return r.Certificates
}

// Private is a private company.
type Private struct {
	ID     events.Private `toml:"id"`
	Name   string         `toml:"name"`
	Price  events.Money   `toml:"price"`
	Income events.Money   `toml:"income"`
	// CompanyPays is the lowest and highest price. Empty: no company may buy it.
	CompanyPays        []events.Money `toml:"company_pays"`
	LowestAuctionPrice events.Money   `toml:"lowest_auction_price"`
	Powers             []Power        `toml:"powers"`
}

// PowerType names what a private's power does.
type PowerType string

// The powers. BlocksHexes, NeverCloses and IncomeChange hold while a player owns the private.
const (
	BlocksHexes         PowerType = "blocks_hexes"
	LayTile             PowerType = "lay_tile"
	LayTileAndToken     PowerType = "lay_tile_and_token"
	LayTileWhenSold     PowerType = "lay_tile_when_sold"
	Exchange            PowerType = "exchange"
	ComesWithShare      PowerType = "comes_with_share"
	ComesWithPresidency PowerType = "comes_with_presidency"
	ClosesOnFirstTrain  PowerType = "closes_on_first_train"
	ClosesOnFirstRun    PowerType = "closes_on_first_run"
	NeverCloses         PowerType = "never_closes"
	IncomeChange        PowerType = "income_change"
	TerrainDiscount     PowerType = "terrain_discount"
	TerrainHalfPrice    PowerType = "terrain_half_price"
	FreeTerrain         PowerType = "free_terrain"
	TrainDiscount       PowerType = "train_discount"
	TunnelDiscount      PowerType = "tunnel_discount"
	PortBonus           PowerType = "port_bonus"
	BonusMarker         PowerType = "bonus_marker"
)

// FirstInOrder stands, as a Power's Company, for the first company of a drawn order.
const FirstInOrder events.Company = "first_in_order"

// Power is one thing that a private does. Its Type says which fields matter.
type Power struct {
	Type PowerType `toml:"type"`
	// Owner is whom it serves: "player", "company" or "either".
	Owner string `toml:"owner"`
	// Amount is the money that it saves, adds or pays.
	Amount events.Money `toml:"amount"`

	Hexes           []events.Hex  `toml:"hexes"`
	Tiles           []events.Tile `toml:"tiles"`
	ExtraLay        bool          `toml:"extra_lay"`
	NeedsConnection bool          `toml:"needs_connection"`
	PaysTerrain     bool          `toml:"pays_terrain"`
	TokenCost       events.Money  `toml:"token_cost"`
	Terrain         string        `toml:"terrain"`
	Gauge           string        `toml:"gauge"`

	Company     events.Company `toml:"company"`
	Certificate int            `toml:"certificate"`
	From        []events.Place `toml:"from"`
	Par         events.Money   `toml:"par"`

	Train          events.Train `toml:"train"`
	Phase          string       `toml:"phase"`
	RemovedInPhase string       `toml:"removed_in_phase"`
}
