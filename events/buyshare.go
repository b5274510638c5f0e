package events

// BuyShare buys one ordinary certificate of a rail company.
type BuyShare struct {
	Company Company `json:"company"`
	From    Place   `json:"from"`
	Percent Percent `json:"percent"`
	// Double picks a double certificate from the pool, in a title that leaves the size to the buyer.
	Double bool `json:"double,omitzero"`
}

func init() { register[BuyShare]() }

// Type implements Event.
func (*BuyShare) Type() Type { return "buy_share" }

// Words implements Event.
func (e *BuyShare) Words() string {
	if e.Double {
		return phrase("buy", e.Company, e.From, "double")
	}
	return phrase("buy", e.Company, e.From)
}
