package events

// SellShares sells part of a rail company to the pool, in one lot.
type SellShares struct {
	Company Company `json:"company"`
	Percent Percent `json:"percent"`
	// Double puts the seller's double certificate in the lot, where a title has
	// one besides the president's. Otherwise it goes only if the lot needs it.
	Double bool `json:"double,omitzero"`
	// Doubles puts at least so many in it, where a seller may hold several.
	Doubles int `json:"doubles,omitzero"`
}

func init() { register[SellShares]() }

// Type implements Event.
func (*SellShares) Type() Type { return "sell_shares" }

// Words implements Event.
func (e *SellShares) Words() string {
	words := phrase("sell", e.Company, e.Percent) + "%"
	if e.Double {
		words += " double"
	}
	if e.Doubles != 0 {
		words += phrase(" doubles", e.Doubles)
	}
	return words
}
