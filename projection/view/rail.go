package view

import "scrip/events"

// Round is the kind of round that a rail game is in.
type Round string

// The rounds of a rail game.
const (
	AuctionRound   Round = "auction"
	StockRound     Round = "stock"
	OperatingRound Round = "operating"
)

// Rail is what the rail titles add to a Status.
type Rail struct {
	Round Round `json:"round"`
	// Turn is the number of the stock round, and of the set that follows it.
	Turn int `json:"turn"`
	// InSet of SetLength numbers an operating round within its set.
	InSet     int    `json:"operating_round,omitzero"`
	SetLength int    `json:"operating_rounds,omitzero"`
	Phase     string `json:"phase"`
	// Step names the step that is waiting, such as "track".
	Step     string        `json:"step,omitzero"`
	Bank     events.Money  `json:"bank"`
	Priority events.Player `json:"priority"`
	// EndlessBank is set if the bank never breaks, so that its balance matters to nobody.
	EndlessBank bool `json:"-"`
	// Operating is the company whose turn it is, and ToOperate those after it.
	Operating events.Company   `json:"operating,omitzero"`
	ToOperate []events.Company `json:"to_operate,omitempty"`
	// Revenue is what the operating company has run for, and not yet paid or withheld.
	Revenue events.Money `json:"revenue,omitzero"`
	// Companies are those that have started and not closed, in operating order.
	Companies ByName[Company] `json:"companies"`
	// Unstarted are the others that are still in the game.
	Unstarted ByName[Company] `json:"unstarted"`
	// Privates are the open ones, and the lots of the auction while it lasts.
	Privates ByName[Private] `json:"privates"`
	// Trains is what the bank has left, in order of sale.
	Trains []TrainStock `json:"trains"`
	// Endings says how near the title's own ways of ending the game are.
	Endings []Fact `json:"-"`
	// Facts are what else this title's players watch.
	Facts []Fact `json:"facts,omitempty"`
}

// RailPlayer is what the rail titles add to a Player. Its Shares are percent.
type RailPlayer struct {
	Privates         []events.Private `json:"privates"`
	Certificates     int              `json:"certificates"`
	CertificateLimit int              `json:"certificate_limit"`
	// OrdersInForce are the standing orders, in the order in which they are tried.
	OrdersInForce []string `json:"orders_in_force,omitempty"`
	// Option is the company on which the player has an open option.
	Option  events.Company `json:"option,omitzero"`
	Facts   []Fact         `json:"facts,omitempty"`
	Amounts Amounts        `json:",embed"`
}

// Amounts are sums that only some titles have. Each is a key of its own in JSON, such as "escrow".
type Amounts map[string]events.Money

// Fact is a named figure or state that only some titles have.
type Fact struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Company is a rail company.
type Company struct {
	ID     events.Company `json:"-"`
	Name   string         `json:"name"`
	Colour string         `json:"-"`
	Cash   events.Money   `json:"cash"`
	// Price is 0 and Cell nil for a company without a marker on the chart.
	Price events.Money `json:"price"`
	// Unpriced marks a minor that never has a price, which JSON then gives as null.
	Unpriced bool         `json:"-"`
	Cell     *Cell        `json:"cell,omitzero"`
	Par      events.Money `json:"par,omitzero"`
	// Share is the size of an ordinary certificate.
	Share     events.Percent `json:"share"`
	Floated   bool           `json:"floated"`
	President *events.Player `json:"president"`
	// Unsold is the percent that lies in each place, empty places left out.
	Unsold     map[events.Place]events.Percent `json:"unsold"`
	Trains     []events.Train                  `json:"trains"`
	Tokens     []events.Hex                    `json:"tokens"`
	TokensLeft int                             `json:"tokens_left"`
	Privates   []events.Private                `json:"privates"`
	Loans      int                             `json:"loans"`
	Split      bool                            `json:"split,omitzero"`
	// Mail is the kind of its mail contract.
	Mail string `json:"mail,omitzero"`
	// Destination is set while it gains by joining two places.
	Destination *Destination `json:"destination,omitzero"`
	// Shares is the percent that it holds of others. It is nil unless it is a company that may.
	Shares map[events.Company]events.Percent `json:"shares,omitzero"`
	// LastRun is nil until the company has had a turn.
	LastRun *LastRun `json:"last_run,omitzero"`
	Facts   []Fact   `json:"facts,omitempty"`
	Amounts Amounts  `json:",embed"`
}

// Destination asks for track from one hex to any of some others.
type Destination struct {
	From events.Hex   `json:"from"`
	To   []events.Hex `json:"to"`
}

// Key implements Keyed.
func (c Company) Key() string { return string(c.ID) }

// LastRun is what a company's trains earned in its latest turn.
type LastRun struct {
	Revenue events.Money   `json:"revenue"`
	PaidOut bool           `json:"paid_out"`
	Routes  []events.Route `json:"-"`
}

// Private is a private company, or another lot of the auction.
type Private struct {
	ID     events.Private `json:"-"`
	Name   string         `json:"name"`
	Value  events.Money   `json:"value"`
	Income events.Money   `json:"income"`
	// Owner is a player or a company, and empty while it is unsold.
	Owner string `json:"owner,omitzero"`
	// Power says in words what else it does.
	Power string `json:"power,omitzero"`
	// Lot is set while it is for sale in the auction.
	Lot *Lot `json:"lot,omitzero"`
}

// Key implements Keyed.
func (p Private) Key() string { return string(p.ID) }

// Lot is the state of a private in the auction.
type Lot struct {
	Price events.Money `json:"price"`
	// Lowest is the floor of a falling price, in an auction that has one.
	Lowest *events.Money                  `json:"lowest,omitzero"`
	Bids   map[events.Player]events.Money `json:"bids,omitempty"`
}

// TrainStock is the bank's trains of one name, either new or discarded.
type TrainStock struct {
	Name  events.Train `json:"name"`
	Price events.Money `json:"price"`
	// Left is nil where the supply has no end.
	Left      *int         `json:"left"`
	OnSale    bool         `json:"on_sale"`
	Discarded bool         `json:"discarded,omitzero"`
	RustedBy  events.Train `json:"rusted_by,omitzero"`
}

// Phase is one row of a title's table of phases.
type Phase struct {
	Name            string   `json:"name"`
	TrainLimit      int      `json:"train_limit"`
	Colours         []string `json:"tile_colours"`
	OperatingRounds int      `json:"operating_rounds"`
	Facts           []Fact   `json:"facts,omitempty"`
}

// Names are the ids of a game's components.
type Names struct {
	Privates []events.Private
	Trains   []events.Train
	Hexes    []events.Hex
	Tiles    []events.Tile
	// Marker is the private that has a bonus marker, if one has.
	Marker events.Private
}
