package events

// Bid bids on a lot of the opening auction, or buys it at its present price.
type Bid struct {
	Private Private `json:"private"`
	Price   Money   `json:"price"`
}

func init() { register[Bid]() }

// Type implements Event.
func (*Bid) Type() Type { return "bid" }

// Words implements Event.
func (e *Bid) Words() string { return phrase("bid", e.Private, e.Price) }
