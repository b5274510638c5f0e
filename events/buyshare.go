package events

// BuyShare buys one ordinary certificate of a rail company.
type BuyShare struct {
	Company Company `json:"company"`
	From    Place   `json:"from"`
	Percent Percent `json:"percent"`
}

func init() { register[BuyShare]() }

// Type implements Event.
func (*BuyShare) Type() Type { return "buy_share" }

// Words implements Event.
func (e *BuyShare) Words() string { return phrase("buy", e.Company, e.From) }
