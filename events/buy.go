package events

// Buy buys shares of the stock that the player has landed on.
type Buy struct {
	Stock  Stock  `json:"stock"`
	Shares Shares `json:"shares"`
}

func init() { register[Buy]() }

// Type implements Event.
func (*Buy) Type() Type { return "buy" }

// Words implements Event.
func (e *Buy) Words() string { return phrase("buy", e.Stock, e.Shares) }
