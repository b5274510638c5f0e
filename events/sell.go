package events

// Sell sells shares of a Stock Market stock to the bank.
type Sell struct {
	Stock  Stock  `json:"stock"`
	Shares Shares `json:"shares"`
}

func init() { register[Sell]() }

// Type implements Event.
func (*Sell) Type() Type { return "sell" }

// Words implements Event.
func (e *Sell) Words() string { return phrase("sell", e.Stock, e.Shares) }
