package variants

import "scrip/events"

// StockMarket is the name of the title Stock Market.
const StockMarket events.Title = "stock-market"

// The house rules of Stock Market, beside those that every title has.
const (
	StartingCash  Number = "starting_cash"
	MeetingEntry  Choice = "meeting_entry"
	MeetingShares Choice = "meeting_shares"
	SellOutOfTurn Flag   = "sell_out_of_turn"
)

// The values of MeetingEntry and MeetingShares that are not the default.
const (
	EnterOnLanding = "landing"
	ReplaceShares  = "replace"
)

func stockMarket(c compiledTitle) *Title {
	return &Title{
		Name: StockMarket, Label: "Stock Market", MinPlayers: 2, MaxPlayers: 8,
		switches:   marketSwitches,
		components: c.components,
		start:      func() Start { return new(MarketStart) },
	}
}

func marketSwitches() []Switch {
	return append(limits(100_000, "round"),
		StartingCash.declare(0, 0, maxMarketSum, "The cash that each player starts with; 1000 skips the opening at work."),
		MeetingEntry.declare("passing", []string{"passing", EnterOnLanding},
			"passing: a holder who passes an entrance may go in. landing: only a holder who landed on it goes in, and must.").ruling(),
		MeetingShares.declare("add", []string{"add", ReplaceShares},
			"add: a 3 for 1 space turns 5 shares into 20. replace: it turns them into 15.").ruling(),
		Switch{Key: string(SellOutOfTurn), Kind: FlagKind, Default: "false", About: "A player may sell on another's turn, at the lowest price. A postal game cannot have it."}.ruling(),
	)
}

// Market is the components of Stock Market.
type Market struct {
	// LeaveWorkAt is the cash with which a worker must enter the market.
	LeaveWorkAt events.Money `toml:"leave_work_at"`
	// OpeningRow is the row of the price ladders that the indicator starts on.
	OpeningRow int            `toml:"opening_row"`
	Jobs       []MarketJob    `toml:"jobs"`
	Stocks     []MarketStock  `toml:"stocks"`
	Squares    []MarketSquare `toml:"squares"`

	// Starts are the START squares.
	Starts []events.Square `toml:"-"`
	// Ceiling is the worth that ends any game, so that no amount can outgrow
	// events.MaxNumber.
	Ceiling events.Money `toml:"-"`
}

// MarketJob is an occupation.
type MarketJob struct {
	ID   events.JobID `toml:"id"`
	Name string       `toml:"name"`
	// Throws are the totals of the dice that pay the salary.
	Throws []int        `toml:"throws"`
	Salary events.Money `toml:"salary"`
}

// MarketStock is a company and its stockholders' meeting.
type MarketStock struct {
	ID       events.Stock `toml:"id"`
	Name     string       `toml:"name"`
	Dividend events.Money `toml:"dividend"`
	// Prices has the price for each row of the indicator.
	Prices []events.Money `toml:"prices"`
	// Meeting has the N of each "N for 1" space, in walking order.
	Meeting []events.Shares `toml:"meeting"`
	// Opposite is the stock at whose entrance the meeting comes out.
	Opposite events.Stock `toml:"opposite"`

	Lowest, Highest events.Money `toml:"-"`
	// Entrance and Exit are the squares at the two ends of the meeting.
	Entrance, Exit events.Square `toml:"-"`
}

// SquareKind is what a landing on a square does.
type SquareKind string

// The kinds of square.
const (
	StockSquare    SquareKind = "stock"
	EntranceSquare SquareKind = "entrance"
	SellAllSquare  SquareKind = "sell_all"
	StartSquare    SquareKind = "start"
	BrokerSquare   SquareKind = "broker"
)

// Arrow is the way that a piece leaves a square.
type Arrow string

// The arrows. Clockwise is the way of rising square numbers.
const (
	Clockwise        Arrow = "cw"
	CounterClockwise Arrow = "ccw"
	// ByThrow is clockwise on an odd total, and counter-clockwise on an even one.
	ByThrow Arrow = "odd-cw"
)

// MarketSquare is a square of the ring.
type MarketSquare struct {
	Kind  SquareKind   `toml:"kind"`
	Stock events.Stock `toml:"stock"`
	// Move is how many rows a landing moves the indicator up.
	Move  int   `toml:"move"`
	Leave Arrow `toml:"leave"`
	// Limit is the most shares that one landing may buy; 0 for no limit.
	Limit       events.Shares `toml:"limit"`
	Fee         events.Money  `toml:"fee"`
	FeePerShare events.Money  `toml:"fee_per_share"`

	// StockAt is the place of Stock in Market.Stocks, or -1.
	StockAt int `toml:"-"`
}

// TopRow is the last row of the price ladders. The first is 0.
func (m *Market) TopRow() int { return len(m.Stocks[0].Prices) - 1 }

// StockIDs lists the ids of the stocks.
func (m *Market) StockIDs() []string {
	ids := make([]string, len(m.Stocks))
	for i, stock := range m.Stocks {
		ids[i] = string(stock.ID)
	}
	return ids
}

// JobIDs lists the ids of the jobs.
func (m *Market) JobIDs() []string {
	ids := make([]string, len(m.Jobs))
	for i, job := range m.Jobs {
		ids[i] = string(job.ID)
	}
	return ids
}
